/** The note that asks for a revision, and the notes in force. */

import { useEffect } from "preact/hooks";
import { useAction, useLoad } from "../lib/hooks";
import { answer, server } from "../lib/server";
import { storage } from "../lib/session";
import { useUnsent } from "../lib/unsent";
import { Elsewhere } from "../ui/Elsewhere";
import { Check, Form, TextField } from "../ui/forms";
import { ErrorNotice } from "../ui/notices";
import { translator } from "../words";
import { providerName } from "../words/names";
import type { Desk } from "./desk";

const t = translator({
  revise: ["Revise", "修正する"],
  note: ["What should change?", "どこを直しますか"],
  noteExample: ["For example: Lead with what it costs.", "例：費用の話を最初に持ってくる"],
  keepNote: ["Keep this note for later revisions", "この指示を今後の修正にも使う"],
  anew: ["Write anew from the sources", "資料から書き直す"],
  fromText: [
    "Works from the text above, with your edits.",
    "手直しを含む、上の原稿をもとに直します。",
  ],
  fromSources: [
    "Your text is not sent, and stays among the versions.",
    "上の原稿は送らず、版として残します。",
  ],
  goesTo: ["Revisions and repairs go to {provider}.", "修正の送信先：{provider}"],
  notesInForce: ["Notes in force", "継続中の指示"],
  drop: ["Drop", "外す"],
  keep: ["Keep", "戻す"],
  dropped: ["Left out from the next revision on", "次の修正から使いません"],
});

interface Note {
  note: string;
  standing: boolean;
  anew: boolean;
  dropped: string[];
  /** The run that it was sent as. It stays in its box until that has succeeded. */
  sentAs?: string | null;
}

// "Cut the last paragraph" must not happen twice, so a note stands only if the user says so.
const BLANK: Note = { note: "", standing: false, anew: false, dropped: [] };

export function Revise({ desk }: { desk: Desk }) {
  const { id, notes, model } = desk.story;
  const [unsent, action] = [useUnsent<Note>(`note:${id}`), useAction()];
  const { note, standing, anew, dropped, sentAs } = unsent.value ?? BLANK;
  const set = (change: Partial<Note>) =>
    unsent.update((old) => ({ ...(old ?? BLANK), sentAs: null, ...change }));
  const statusOf = (sent: Note | null) =>
    desk.runs.value.find((run) => run.id === sent?.sentAs)?.status;
  useEffect(() => {
    if (statusOf(unsent.value) === "succeeded") unsent.update(() => null);
    for (const [key, other] of unsent.others()) {
      if (statusOf(other) === "succeeded") storage.value.save(key, null);
    }
  }, [desk.runs.value, sentAs]);
  // A story that nobody has revised has no run to tell this.
  const body = { yaml: "instructions: Revise.", model };
  const provider = useLoad(() => answer(server.POST("/v1/recipes/preview", { body })), [model]).data
    ?.provider;
  const inForce = notes.filter((each) => each.standing);
  const drops = dropped.filter((each) => inForce.some(({ id }) => id === each));

  async function send() {
    const run = await desk.revise({ note, standing, drop_notes: drops, from_text: !anew });
    unsent.update((old) => (old?.note === note ? { ...old, sentAs: run.id } : old));
  }

  return (
    <Form action={action} onSend={send} isCostly class="revise">
      <Elsewhere unsent={unsent} preview={(other) => other.note} />
      <TextField
        label={t("note")}
        placeholder={t("noteExample")}
        value={note}
        onValue={(typed) => set({ note: typed })}
        rows={2}
        required={!drops.length}
      />
      <div class="row">
        <div class="actions">
          <Check
            label={t("keepNote")}
            checked={standing}
            onCheck={(checked) => set({ standing: checked })}
          />
          <Check label={t("anew")} checked={anew} onCheck={(checked) => set({ anew: checked })} />
        </div>
        <button class="primary">{t("revise")}</button>
      </div>
      <p class="hint">
        {t(anew ? "fromSources" : "fromText")}{" "}
        {provider && t("goesTo", { provider: providerName(provider) })}
      </p>
      <ErrorNotice error={action.error} recipe={desk.recipe} />
      {inForce.length > 0 && (
        <div class="notes">
          <h2 class="rubric">{t("notesInForce")}</h2>
          <ul>
            {inForce.map(({ id, text }) => {
              const isDropped = drops.includes(id);
              const toggle = () =>
                set({ dropped: isDropped ? drops.filter((each) => each !== id) : [...drops, id] });
              const verb = t(isDropped ? "keep" : "drop");
              return (
                <li key={id} class="row">
                  <span>
                    {isDropped ? <s>{text}</s> : text} {isDropped && <small>{t("dropped")}</small>}
                  </span>
                  <button
                    type="button"
                    class="quiet"
                    aria-label={`${verb}: ${text}`}
                    onClick={toggle}
                  >
                    {verb}
                  </button>
                </li>
              );
            })}
          </ul>
        </div>
      )}
    </Form>
  );
}
