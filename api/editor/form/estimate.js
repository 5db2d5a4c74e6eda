/** Before a run: where the prompt goes, its size, its likely cost, and the prompt itself. */

import { api } from "../lib/api.js";
import { showDialog } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { errorNotice, loading, warnings } from "../lib/notices.js";
import { promptView } from "../lib/prompt.js";
import { latestOnly } from "../lib/timing.js";
import { dollars, judgeName, providerName, t } from "../words/index.js";

const TYPING_PAUSE = 250;

/**
 * @param {import("../lib/api.js").Recipe} recipe
 * @param {import("./page.js").Entries} entries
 * @param {() => void} onChange Called when the model is changed.
 * @param {AbortSignal} signal
 */
export function estimatePanel(recipe, entries, onChange, signal) {
  const body = h("div", { class: "estimate", "aria-live": "polite" });
  let again;
  const later = latestOnly(signal, (error) => show(errorNotice(error, again)));

  function show(...content) {
    body.inert = false;
    fill(body, content);
  }

  /** @param {string[]} lacking The labels of what must be given first. */
  function update(order, lacking) {
    again = () => update(order, lacking);
    if (!body.querySelector("dl")) fill(body, loading());
    body.inert = true; // What it shows is no longer what would be sent.
    if (lacking.length) {
      const items = lacking.map((label) => h("li", {}, label));
      show(h("p", { class: "hint" }, t("needed")), h("ul", { class: "lacking" }, items));
    }
    later(TYPING_PAUSE, async (current) => {
      if (!lacking.length) show(summary(await api.compose(recipe.id, order, current), recipe));
    });
  }

  const model = h("input", {
    type: "text",
    value: entries.model,
    spellcheck: "false",
    "aria-label": t("modelName"),
    placeholder: t("modelName"),
    oninput: () => {
      entries.model = model.value;
      onChange();
    },
  });
  const otherModel = h(
    "details",
    { open: entries.model !== "" },
    h("summary", {}, t("otherModel")),
    model,
  );
  return { element: [h("h2", { class: "rubric" }, t("beforeRun")), body, otherModel], update };
}

function summary(prompt, recipe) {
  const cost = prompt.estimated_cost_usd;
  const rows = [
    [t("sentTo"), providerName(prompt.provider)],
    [t("model"), prompt.model],
    [t("size"), t("about", { amount: t("tokens", { count: prompt.estimated_tokens }) })],
    [t("cost"), cost == null ? null : dollars(cost)],
    ...judgeRows(prompt),
  ];
  return [
    h(
      "dl",
      {},
      rows.map(([name, value]) => [h("dt", {}, name), h("dd", {}, value ?? t("unknown"))]),
    ),
    recipe.candidates > 1 &&
      h("p", { class: "hint" }, t("candidatesAhead", { count: recipe.candidates })),
    warnings(prompt.warnings),
    button(t("showPrompt"), () => showDialog(t("prompt"), promptView(prompt, recipe.language))),
  ];
}

function judgeRows({ judge, judge_provider: provider, estimated_judge_cost_usd: cost }) {
  return [
    (judge || provider) && [t("judge"), judgeName(judge)],
    provider && [t("judgeSentTo"), providerName(provider)],
    provider && [t("judgeCost"), cost == null ? null : dollars(cost)],
  ].filter(Boolean);
}
