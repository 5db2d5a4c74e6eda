/** One source in a form: its name, the text that was read from it, and any warning. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../lib/api";
import { useLoad } from "../lib/hooks";
import { ApiError, isPassing } from "../lib/server";
import { storage } from "../lib/session";
import { CorrectButton } from "../sources/Correcting";
import { isBeingHeard, Transcribing } from "../sources/Transcribing";
import { LongText } from "../ui/layout";
import { ErrorNotice, Loading, Warnings } from "../ui/notices";
import { translator } from "../words";
import { sourceName } from "../words/names";
import { EncodingField } from "./EncodingField";
import type { SourceEntry } from "./entries";

const t = translator({
  reading: ["Reading…", "読み取り中…"],
  textRead: ["The text that was read", "読み取ったテキスト"],
});

interface CardProps {
  entry: SourceEntry;
  onRead: (read: Pick<SourceEntry, "id" | "isPartial">) => void;
  /** Its buttons. */
  children: ComponentChildren;
}

/** A file that has no id yet is uploaded, also if the page was left while that was under way. */
export function SourceCard({ entry, onRead, children }: CardProps) {
  const [id, [encoding, setEncoding]] = [useRef(entry.id), useState("")];
  async function load() {
    if (id.current) return api.source(id.current);
    const file = await storage.value.file(entry.file ?? "");
    if (!file) throw new ApiError({ code: "file_lost" });
    const read = await api.upload(file, true, encoding);
    id.current = read.id;
    return read;
  }
  const { data: source, error, reload } = useLoad(load, [encoding], { repeatWhile: isBeingHeard });
  const isPartial = source?.recording ? source.recording.status !== "done" : undefined;
  useEffect(() => {
    if (source && (!entry.id || isPartial !== entry.isPartial))
      onRead({ id: source.id, isPartial });
  }, [source]);
  const name = sourceName(entry.name);
  return (
    <li>
      <div class="row">
        <b>{name}</b>
        <span class="hint">
          {source && !isPartial && t("characters", { count: source.text.length })}
        </span>
        {source && <CorrectButton source={source} onSaved={reload} />}
        {children}
      </div>
      {!source && !error && <Loading text={t("reading")} />}
      <ErrorNotice error={error} retry={isPassing(error) ? reload : undefined} />
      {!source && <EncodingField {...{ name, error }} value={encoding} onValue={setEncoding} />}
      {source && <Transcribing source={source} />}
      {source && !isPartial && (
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
