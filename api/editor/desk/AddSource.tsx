/** The dialog that adds sources, or a fact that the editor has confirmed, to an open story. */

import { useState } from "preact/hooks";
import { BLANK, isRead, sourcesOf, type Entries } from "../form/entries";
import { SourceSlot, UnreadNotice } from "../form/SourceSlot";
import { useAction } from "../lib/hooks";
import { useUnsent } from "../lib/unsent";
import { Dialog } from "../ui/dialogs";
import { Check, Form, TextField } from "../ui/forms";
import { ErrorNotice } from "../ui/notices";
import { translator } from "../words";
import { DELETED_SOURCE } from "../words/names";
import type { Desk } from "./desk";

const t = translator({
  title: ["Add a source", "資料を追加"],
  fact: ["A fact that you have confirmed", "自分で確認した事実"],
  factHint: [
    "It counts as a source, named “The editor’s word”.",
    "編集者の確認事項として、資料と同じように扱います。",
  ],
  rewrite: ["Also have the model work it into the text", "モデルに原稿へ反映させる"],
  add: ["Add", "追加する"],
});

export function AddSource({
  desk,
  onAdded,
  onClose,
}: {
  desk: Desk;
  onAdded: (id?: string) => void;
  onClose: () => void;
}) {
  const unsent = useUnsent<Entries>(`adding:${desk.story.id}`);
  const entries = unsent.value ?? BLANK;
  const update = (change: (old: Entries) => Entries) =>
    unsent.update((old) => change(old ?? BLANK));
  const [[rewrites, setRewrites], [isTried, setTried], action] = [
    useState(false),
    useState(false),
    useAction(),
  ];
  const fact = String(entries.inputs.fact ?? "");

  async function send() {
    setTried(true);
    if (!isRead(entries)) return;
    const sources = sourcesOf(entries, desk.recipe);
    // While a deleted source is among them, the story can be neither checked nor revised.
    const gone = desk.story.sources
      .filter(({ name }) => name === DELETED_SOURCE)
      .map(({ id }) => id);
    const changes = { sources, facts: fact.trim() ? [fact] : [], drop_sources: gone };
    if (sources.length || fact.trim()) {
      await (rewrites ? desk.revise({ ...changes, from_text: true }) : desk.saver.save(changes));
      onAdded(desk.story.sources.at(-1)?.id);
    }
    unsent.update(() => null);
    onClose();
  }

  return (
    <Dialog title={t("title")} onClose={onClose} isWide>
      <Form action={action} onSend={send} isCostly class="stack">
        {Object.entries(desk.recipe.sources).map(([name, slot]) => (
          <SourceSlot
            key={name}
            name={name}
            slot={{ ...slot, required: false }}
            {...{ entries, update }}
          />
        ))}
        <TextField
          label={t("fact")}
          hint={t("factHint")}
          value={fact}
          onValue={(typed) => update((old) => ({ ...old, inputs: { fact: typed } }))}
          rows={2}
          isOptional
        />
        <Check label={t("rewrite")} checked={rewrites} onCheck={setRewrites} />
        {isTried && <UnreadNotice entries={entries} />}
        <ErrorNotice error={action.error} recipe={desk.recipe} />
        <button class="primary">{t("add")}</button>
      </Form>
    </Dialog>
  );
}
