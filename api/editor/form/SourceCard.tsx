/** One source in a form: its name, the text that was read from it, and any warning. */

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { api } from "../lib/api";
import { useLoad } from "../lib/hooks";
import { ApiError, isPassing } from "../lib/server";
import { storage } from "../lib/session";
import { LongText } from "../ui/layout";
import { ErrorNotice, Loading, Warnings } from "../ui/notices";
import { translator } from "../words";
import { sourceName } from "../words/names";
import type { SourceEntry } from "./entries";

const t = translator({
  reading: ["Reading…", "読み取り中…"],
  textRead: ["The text that was read", "読み取ったテキスト"],
});

interface CardProps {
  entry: SourceEntry;
  onRead: (id: string) => void;
  /** Its buttons. */
  children: ComponentChildren;
}

/** A file that has no id yet is uploaded, also if the page was left while that was under way. */
export function SourceCard({ entry, onRead, children }: CardProps) {
  const {
    data: source,
    error,
    reload,
  } = useLoad(async () => {
    if (entry.id) return api.source(entry.id);
    const file = await storage.value.file(entry.file ?? "");
    if (!file) throw new ApiError({ code: "file_lost" });
    return api.upload(file);
  });
  useEffect(() => {
    if (source && !entry.id) onRead(source.id);
  }, [source]);
  const name = sourceName(entry.name);
  return (
    <li>
      <div class="row">
        <b>{name}</b>
        <span class="hint">{source && t("characters", { count: source.text.length })}</span>
        {children}
      </div>
      {!source && !error && <Loading text={t("reading")} />}
      <ErrorNotice error={error} retry={isPassing(error) ? reload : undefined} />
      {source && (
        <>
          <Warnings of={source.warnings} />
          <details>
            <summary>
              {t("textRead")}
              <span class="opening" aria-hidden="true" translate={false}>
                {source.text.slice(0, 300)}
              </span>
            </summary>
            <LongText text={source.text} label={name} />
          </details>
        </>
      )}
    </li>
  );
}
