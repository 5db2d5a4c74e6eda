/** One source's text, with the passage of the chosen finding marked in place. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Source } from "../lib/api";
import type { Schema } from "../lib/server";
import { confirmsInput } from "../ui/keyboard";
import { Facts } from "../ui/layout";
import { Warnings } from "../ui/notices";
import { translator } from "../words";
import { placeOf } from "../words/names";
import { passagesOf, quotation, sentencesOf, stretchOf, type Stretch } from "./passages";

const t = translator({
  find: ["Find in this source", "この資料の中を検索"],
  notFound: ["Not found", "見つかりません"],
  earlier: ["Show what comes before", "前を表示"],
  quote: ["Quote in the draft", "原稿に引用する"],
  howToQuote: [
    "To quote, click a sentence, or use ↑ ↓ and Enter.",
    "文をクリックするか、矢印キーとEnterで引用できます。",
  ],
});

// Laying out a whole book at once would freeze the page.
const SHOWN = 15_000;

interface ReaderProps {
  source: Source;
  name: string;
  evidence?: Schema["Evidence"] | null;
  /** Left out while the draft cannot be edited. */
  onQuote?: (words: string) => void;
  /** Buttons beside the search. */
  children: ComponentChildren;
}

export function SourceReader({ source, name, evidence, onQuote, children }: ReaderProps) {
  const box = useRef<HTMLDivElement>(null);
  const [marked, setMarked] = useState<Stretch | null>();
  const [[from, to], setShown] = useState<Stretch>([0, SHOWN]);
  const [picked, setPicked] = useState<{ start?: number; words: string }>();
  const passages = useMemo(() => passagesOf(source), [source]);
  const shown = useMemo(
    () =>
      passages
        .filter(({ start, text }) => start < to && start + text.length > from)
        .map((passage) => {
          const skipped = passage.text.length > SHOWN ? Math.max(0, from - passage.start) : 0;
          const text = passage.text.slice(skipped, Math.max(SHOWN, to - passage.start));
          return { place: placeOf(passage), sentences: sentencesOf(text, passage.start + skipped) };
        }),
    [passages, from, to],
  );

  function mark(stretch?: Stretch | null) {
    setMarked(stretch);
    if (stretch && (stretch[0] < from || stretch[1] > to)) {
      setShown([Math.max(0, stretch[0] - SHOWN / 2), stretch[1] + SHOWN / 2]);
    }
  }
  // This scrolls the source alone, as the page must stay where the user is typing.
  function reveal(selector: string, isCentred: boolean) {
    const [frame, element] = [box.current, box.current?.querySelector<HTMLElement>(selector)];
    if (!frame || !element) return;
    const top = element.offsetTop - frame.scrollTop;
    if (isCentred || top < 0 || top + element.offsetHeight > frame.clientHeight) {
      frame.scrollTop = element.offsetTop - frame.clientHeight / 4;
    }
  }
  useLayoutEffect(
    () => mark(evidence ? stretchOf(evidence, source) : undefined),
    [JSON.stringify(evidence)],
  );
  useLayoutEffect(() => reveal("mark", true), [marked]);
  useLayoutEffect(() => reveal(".picked", false), [picked]);

  function find(words: string, after: number) {
    const pattern = new RegExp(words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
    pattern.lastIndex = after;
    const found = pattern.exec(source.text) ?? pattern.exec(source.text);
    mark(words ? found && [found.index, found.index + found[0].length] : undefined);
  }

  const pick = ([start, end]: Stretch) =>
    setPicked({ start, words: source.text.slice(start, end) });
  function onClick(stretch: Stretch) {
    if (getSelection()?.isCollapsed) pick(stretch);
  }
  function onPointerUp() {
    const words = getSelection()?.toString().trim();
    if (words) setPicked({ words });
  }
  function quote() {
    if (picked) onQuote?.(quotation(picked.words));
    setPicked(undefined);
  }
  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.target !== box.current || !(step ?? event.key === "Enter")) return;
    event.preventDefault();
    if (!step) return quote();
    const all = shown.flatMap(({ sentences }) => sentences);
    const at = all.findIndex(([, end]) => end > (picked?.start ?? marked?.[0] ?? 0));
    const next = all[picked?.start === undefined ? at : at + step];
    if (next) pick(next);
  }

  function sentence([start, end]: Stretch) {
    const clamp = (at: number) => Math.min(end, Math.max(start, at));
    const [first, last] = (marked ?? [end, end]).map(clamp) as Stretch;
    return (
      <span
        key={start}
        class={start === picked?.start ? "picked" : undefined}
        onClick={() => onClick([start, end])}
      >
        {source.text.slice(start, first)}
        {first < last && <mark>{source.text.slice(first, last)}</mark>}
        {source.text.slice(last, end)}
      </span>
    );
  }
  const more = (label: string, stretch: Stretch) => (
    <button type="button" onClick={() => setShown(stretch)}>
      {label}
    </button>
  );

  return (
    <>
      <div class="row find">
        <input
          type="search"
          autocomplete="off"
          aria-label={t("find")}
          placeholder={t("find")}
          spellcheck={false}
          onInput={({ currentTarget }) => find(currentTarget.value, 0)}
          onKeyDown={(event) =>
            event.key === "Enter" &&
            !confirmsInput(event) &&
            find(event.currentTarget.value, marked?.[1] ?? 0)
          }
        />
        <span class="hint" role="status">
          {marked === null && t("notFound")}
        </span>
        {children}
      </div>
      <div
        ref={box}
        class="source-text"
        role="region"
        aria-label={name}
        tabIndex={0}
        {...{ onKeyDown, onPointerUp }}
      >
        <Warnings of={source.warnings} />
        {from > 0 && more(t("earlier"), [Math.max(0, from - SHOWN), to])}
        {shown.map(({ place, sentences }, index) => (
          <div key={sentences[0]?.[0]} translate={false}>
            {place.join() !== (shown[index - 1]?.place.join() ?? "") && <Facts of={place} />}
            <p>{sentences.map(sentence)}</p>
          </div>
        ))}
        {to < source.text.length && more(t("showRest"), [from, to + SHOWN])}
      </div>
      {onQuote && (
        <div class="row quoting">
          <p class="hint" aria-live="polite">
            {picked ? quotation(picked.words) : t("howToQuote")}
          </p>
          {picked && (
            <button type="button" class="primary" onClick={quote}>
              {t("quote")}
            </button>
          )}
        </div>
      )}
    </>
  );
}
