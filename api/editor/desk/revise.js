/** The note that asks for a revision, and the notes in force. */

import { api } from "../lib/api.js";
import { button, checkbox, costlyForm, fill, h, newId } from "../lib/dom.js";
import { runLink } from "../lib/links.js";
import { errorNotice } from "../lib/notices.js";
import { load, save, watch } from "../lib/storage.js";
import { providerName, t } from "../words/index.js";

// "Cut the last paragraph" must not happen twice, so a note stands only if the user says so.
const BLANK = { note: "", standing: false, anew: false, dropped: [] };

/** A note stays in its box until its revision succeeds, ready to be sent again. */
export function forgetSentNote(run) {
  const key = `note:${run.parent_id}`;
  if (run.status === "succeeded" && load(key)?.sentAs === run.id) save(key, null);
}

/**
 * @param {import("../lib/api.js").Run} run
 * @param {() => string} text The draft as it stands.
 * @param {AbortSignal} signal
 */
export function reviseBox(run, text, signal) {
  const key = `note:${run.id}`;
  const box = h("section", { class: "revise" });
  const show = () => fill(box, form(run, key, text, signal));
  watch(key, show, signal);
  return show();
}

function form(run, key, text, signal) {
  let state = load(key) ?? { ...BLANK, anew: !text().trim() };
  const notes = h("div", { class: "notes" });
  const effect = h("p", { class: "hint" });
  const trouble = h("div");
  const note = h("textarea", {
    id: newId(),
    rows: 2,
    value: state.note,
    placeholder: t("noteExample"),
    oninput: () => set({ note: note.value }),
  });

  function set(change) {
    save(key, (state = { ...state, sentAs: null, ...change }));
    show();
  }

  function show() {
    note.required = !(state.anew && state.dropped.length);
    const provider = providerName(run.provider);
    fill(effect, t(state.anew ? "fromSources" : "fromText"), " ", t("goesTo", { provider }));
    fill(
      notes,
      noteLists(run.notes, state.dropped, (dropped) => set({ dropped })),
    );
  }

  async function send() {
    fill(trouble);
    const sent = state;
    try {
      const revision = await api.revise(run.id, {
        note: sent.note,
        draft: sent.anew || !text().trim() ? null : text(),
        from_text: false,
        standing: sent.standing,
        drop_notes: sent.dropped,
      });
      if (load(key)?.note === sent.note) save(key, { ...load(key), sentAs: revision.id });
      if (!signal.aborted) location.hash = runLink(revision.id);
    } catch (error) {
      fill(trouble, errorNotice(error));
    }
  }

  show();
  return costlyForm(
    {},
    send,
    h("h2", {}, h("label", { for: note.id }, t("note"))),
    note,
    h(
      "div",
      { class: "row" },
      h(
        "div",
        { class: "options" },
        checkbox(t("keepNote"), state.standing, (standing) => set({ standing })),
        checkbox(t("anew"), state.anew, (anew) => set({ anew })),
      ),
      h("button", { class: "primary" }, t("revise")),
    ),
    effect,
    trouble,
    notes,
  );
}

function noteLists(notes, dropped, setDropped) {
  const inForce = ({ id, text }) => {
    const isDropped = dropped.includes(id);
    const toggle = () =>
      setDropped(isDropped ? dropped.filter((each) => each !== id) : [...dropped, id]);
    const action = t(isDropped ? "keep" : "drop");
    return h(
      "li",
      { class: "row" },
      h("span", {}, isDropped ? [h("s", {}, text), " ", h("small", {}, t("dropped"))] : text),
      button(action, toggle, {
        class: "quiet",
        "data-key": id,
        "aria-label": `${action}: ${text}`,
      }),
    );
  };
  const list = (title, items) =>
    items.length > 0 && [
      h("h3", { class: "rubric" }, title),
      h("ul", { "aria-label": title }, items),
    ];
  return [
    list(t("notesInForce"), notes.filter((each) => each.standing).map(inForce)),
    list(
      t("appliedOnce"),
      notes.filter((each) => !each.standing).map(({ text }) => h("li", {}, text)),
    ),
  ];
}
