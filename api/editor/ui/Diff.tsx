/** Two texts as one, with what was removed and added marked. */

import { diffArrays, diffLines } from "diff";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../words";

// Past this many changed words, whole lines are quicker to compare and easier to read.
const MOST_CHANGES = 2000;
const words = new Intl.Segmenter(undefined, { granularity: "word" });
const wordsIn = (text: string) => Array.from(words.segment(text), ({ segment }) => segment);

interface DiffProps {
  before: string;
  after: string;
  /** Says what is struck out, and what is underlined. */
  caption: string;
  isCode?: boolean;
  lang?: string | null;
}

export function Diff({ before, after, caption, isCode, lang }: DiffProps) {
  const box = useRef<HTMLDivElement>(null);
  const changes = useMemo(
    () =>
      diffArrays(wordsIn(before), wordsIn(after), { maxEditLength: MOST_CHANGES }) ??
      diffLines(before, after),
    [before, after],
  );
  // The first change may be far down.
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => {
      const first = box.current?.querySelector<HTMLElement>("del, ins");
      if (first) box.current?.scrollTo(0, first.offsetTop - box.current.clientHeight / 3);
    });
    return () => cancelAnimationFrame(frame);
  }, [changes]);
  if (before === after) return <p class="none">{t("noChanges")}</p>;
  return (
    <div>
      <p class="hint">{caption}</p>
      <div
        ref={box}
        class={`diff ${isCode ? "code" : "copy"}`}
        role="region"
        aria-label={caption}
        tabIndex={0}
        lang={lang ?? undefined}
        translate={false}
      >
        {changes.map(({ added, removed, value }) => {
          const text = [value].flat().join("");
          return added ? <ins>{text}</ins> : removed ? <del>{text}</del> : text;
        })}
      </div>
    </div>
  );
}
