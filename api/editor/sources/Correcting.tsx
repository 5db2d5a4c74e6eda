/** Lets a person correct and confirm what a machine heard or read. */

import { useState } from "preact/hooks";
import { api, type Source } from "../lib/api";
import { useAction } from "../lib/hooks";
import type { Schema } from "../lib/server";
import { askToDiscard, Dialog } from "../ui/dialogs";
import { Check, TextField } from "../ui/forms";
import { Facts } from "../ui/layout";
import { ErrorNotice } from "../ui/notices";
import { translator } from "../words";
import { placeOf } from "../words/names";
import { PlayButton } from "./playing";

const t = translator({
  open: ["Correct…", "訂正…"],
  title: ["Correct and confirm", "訂正と確認"],
  lead: [
    "Compare each passage with the original. Quotes, figures and names count as verified only in those that you confirm.",
    "各箇所を原本と照らし合わせてください。引用、数字、名前は、確認済みの箇所でのみ照合済みになります。",
  ],
  words: ["Text of passage {number}", "{number}番目の文章"],
  speaker: ["Speaker", "話者"],
  rename: ["A name for “{name}”", "「{name}」の名前"],
  confirmed: ["Confirmed", "確認済み"],
  saveChanges: ["Save the changes", "変更を保存"],
});

type Change = Omit<Schema["Correction"], "index">;
const SHOWN = 50;

interface Props {
  source: Source;
  onSaved: () => void;
}

export function CorrectButton({ source, onSaved }: Props) {
  const [opened, setOpened] = useState<Source>();
  const isWhole = !source.recording || source.recording.status === "done";
  if (!isWhole || !(source.revision || source.passages.some((each) => each.machine))) return null;
  return (
    <>
      <button type="button" onClick={() => setOpened(source)}>
        {t("open")}
      </button>
      {opened && (
        <Correcting source={opened} onSaved={onSaved} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}

/** It holds no form, as it can be opened from within one. */
function Correcting({ source, onSaved, onClose }: Props & { onClose: () => void }) {
  const [changes, setChanges] = useState(new Map<number, Change>());
  const [names, setNames] = useState(new Map<string, string>());
  const [[count, setCount], action] = [useState(SHOWN), useAction()];
  const speakers = [...new Set(source.passages.flatMap((each) => each.speaker ?? []))];
  const isChanged = changes.size + names.size > 0;

  async function save() {
    if (isChanged) {
      const passages = [...changes].map(([index, change]) => ({ index, ...change }));
      await api.correct(source, { passages, speakers: Object.fromEntries(names) }).finally(onSaved);
    }
    onClose();
  }
  const close = async () => (!isChanged || (await askToDiscard())) && onClose();

  function row(passage: Schema["Passage"], index: number) {
    const own = changes.get(index);
    const change = (made: Change) =>
      setChanges((old) => new Map(old).set(index, { ...old.get(index), ...made }));
    const speaker = passage.speaker ?? "";
    const isLabelled = speaker && speaker !== source.passages[index - 1]?.speaker;
    const text = own?.text ?? passage.text.slice(isLabelled ? speaker.length + 2 : 0);
    return (
      <li key={index}>
        <div class="actions">
          <Facts of={placeOf({ ...passage, speaker: null })} />
          <PlayButton id={source.id} times={passage} />
          {source.recording && (
            <input
              aria-label={t("speaker")}
              placeholder={t("speaker")}
              autocomplete="off"
              value={own?.speaker ?? names.get(speaker) ?? speaker}
              onInput={({ currentTarget }) => change({ speaker: currentTarget.value })}
            />
          )}
          <Check
            label={t("confirmed")}
            checked={own?.confirmed ?? !passage.machine}
            onCheck={(confirmed) => change({ confirmed })}
          />
        </div>
        <textarea
          aria-label={t("words", { number: index + 1 })}
          spellcheck={false}
          rows={source.recording ? 2 : 16}
          value={text}
          onInput={({ currentTarget }) =>
            // One mended word says little about the rest of a whole page.
            change({
              text: currentTarget.value,
              confirmed: own?.confirmed ?? (!!source.recording || !passage.machine),
            })
          }
        />
      </li>
    );
  }

  return (
    <Dialog title={t("title")} onClose={() => void close()} isWide>
      <div
        class="stack correcting"
        // Enter must not send the form that lies around this dialog.
        onKeyDown={(event) => {
          event.stopPropagation();
          if (
            event.key === "Enter" &&
            event.target instanceof HTMLInputElement &&
            !event.isComposing
          )
            event.preventDefault();
        }}
      >
        <p class="hint">{t("lead")}</p>
        {speakers.map((name) => (
          <TextField
            key={name}
            label={t("rename", { name })}
            value={names.get(name) ?? name}
            onValue={(typed) => setNames((old) => new Map(old).set(name, typed))}
          />
        ))}
        <ul>{source.passages.slice(0, count).map(row)}</ul>
        {count < source.passages.length && (
          <button type="button" onClick={() => setCount(count + 4 * SHOWN)}>
            {t("showRest")}
          </button>
        )}
        <footer>
          <ErrorNotice error={action.error} />
          <button type="button" class="primary" onClick={() => action.run(save)}>
            {t("saveChanges")}
          </button>
        </footer>
      </div>
    </Dialog>
  );
}
