/** One of a recipe's places for sources: files by drop or choice, and pasted text. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Schema } from "../lib/server";
import { storage } from "../lib/session";
import { randomId } from "../lib/storage";
import { DropZone, Field, FileButton } from "../ui/forms";
import { Notice } from "../ui/notices";
import { translator } from "../words";
import { labelOf } from "../words/names";
import { isRead, own, type Entries, type SourceEntry, type Update } from "./entries";
import { SourceCard } from "./SourceCard";

const t = translator({
  toneOnly: ["Not used to check facts.", "事実の照合には使いません。"],
  paste: ["Paste text, or drop files", "貼り付け／ドロップ"],
  addPasted: ["Add as a source", "資料として追加"],
  kinds: ["Documents, recordings, scans, sheets, mail", "文書、録音、スキャン、表、メール"],
  remove: ["Remove", "外す"],
  removeNamed: ["Remove {name}", "{name}を外す"],
  up: ["Move {name} up", "{name}を上へ"],
  down: ["Move {name} down", "{name}を下へ"],
  needed: ["Add a file, or paste text.", "ファイルを加えるか、テキストを貼り付けてください。"],
  unread: [
    "Wait until every source is read, and remove any that failed.",
    "資料の読み取りが終わるのを待ち、読めなかった資料は外してください。",
  ],
});

interface SlotProps {
  name: string;
  slot: Schema["Slot"];
  entries: Entries;
  update: Update;
}

const keyOf = ({ file, slot, id = "" }: SourceEntry) => file ?? `${slot} ${id}`;

export function SourceSlot({ name, slot, entries, update }: SlotProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const text = own(entries.pasted, name) ?? "";
  const isLacking =
    slot.required && !text.trim() && !entries.sources.some((each) => each.slot === name);
  useLayoutEffect(() => box.current?.setCustomValidity(isLacking ? t("needed") : ""), [isLacking]);
  const setText = (typed: string) =>
    update((old) => ({ ...old, pasted: { ...old.pasted, [name]: typed } }));
  const add = (files: File[]) => addFiles(files, name, update);

  function addPasted() {
    add([new File([text], `${t("pasted")} ${entries.sources.length + 1}.txt`)]);
    setText("");
    box.current?.focus();
  }
  // Word puts a picture of the selection on the clipboard, beside its text.
  const onPaste = ({ clipboardData: data }: ClipboardEvent) =>
    data && !data.getData("text/plain") && add([...data.files]);
  const hint = [slot.description, !slot.evidence && t("toneOnly")].filter(Boolean).join(" ");

  return (
    <Field label={labelOf(name, slot)} isOptional={!slot.required} hint={hint}>
      {(control) => (
        <>
          <SourceList slot={name} {...{ entries, update }} onRemove={() => box.current?.focus()} />
          <DropZone onFiles={add}>
            <textarea
              {...control}
              ref={box}
              rows={slot.required ? 4 : 1}
              placeholder={t("paste")}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
              onPaste={onPaste}
            />
            <div class="actions">
              <FileButton label={t("chooseFiles")} multiple onFiles={add} />
              {text.trim() && (
                <button type="button" onClick={addPasted}>
                  {t("addPasted")}
                </button>
              )}
              {slot.required && <span class="hint">{t("kinds")}</span>}
            </div>
          </DropZone>
        </>
      )}
    </Field>
  );
}

/** Each takes its place in the list now, whenever its reading ends. */
export function addFiles(files: File[], slot: string, update: Update): void {
  const added = files.map((each) => {
    const file = randomId();
    storage.value.keepFile(file, each);
    return { name: each.name, slot, file };
  });
  if (added.length) update((old) => ({ ...old, sources: [...old.sources, ...added] }));
}

interface ListProps extends Pick<SlotProps, "entries" | "update"> {
  slot: string;
  onRemove?: () => void;
}

export function SourceList({ slot, entries, update, onRemove }: ListProps) {
  const ours = entries.sources.filter((each) => each.slot === slot);
  const change = (edit: (sources: SourceEntry[]) => SourceEntry[]) =>
    update((old) => ({ ...old, sources: edit(old.sources) }));
  const without = (entry: SourceEntry) => (all: SourceEntry[]) =>
    all.filter((each) => keyOf(each) !== keyOf(entry));

  function onRead(entry: SourceEntry, read: Pick<SourceEntry, "id" | "isPartial">) {
    change((all) =>
      all.some((each) => each.id === read.id && each.slot === slot && keyOf(each) !== keyOf(entry))
        ? without(entry)(all)
        : all.map((each) => (keyOf(each) === keyOf(entry) ? { ...each, ...read } : each)),
    );
    storage.value.dropFile(keyOf(entry));
  }
  function remove(entry: SourceEntry) {
    change(without(entry));
    storage.value.dropFile(keyOf(entry));
    onRemove?.();
  }
  function swap(a: SourceEntry, b: SourceEntry | undefined, pressed: HTMLElement) {
    if (!b) return;
    change((all) => all.map((each) => (each === a ? b : each === b ? a : each)));
    // An element loses the focus when it is moved.
    requestAnimationFrame(() => pressed.focus());
  }

  return (
    <ul class="sources">
      {ours.map((entry, index) => (
        <SourceCard key={keyOf(entry)} entry={entry} onRead={(read) => onRead(entry, read)}>
          {ours.length > 1 &&
            (["up", "down"] as const).map((way) => {
              const other = ours[way === "up" ? index - 1 : index + 1];
              return (
                <button
                  key={way}
                  type="button"
                  class="quiet"
                  aria-label={t(way, { name: entry.name })}
                  aria-disabled={!other}
                  onClick={(event) => swap(entry, other, event.currentTarget)}
                >
                  {way === "up" ? "↑" : "↓"}
                </button>
              );
            })}
          <button
            type="button"
            class="quiet"
            aria-label={t("removeNamed", { name: entry.name })}
            onClick={() => remove(entry)}
          >
            {t("remove")}
          </button>
        </SourceCard>
      ))}
    </ul>
  );
}

export function UnreadNotice({ entries }: { entries: Entries }) {
  return isRead(entries) ? null : <Notice tone="error" text={t("unread")} />;
}
