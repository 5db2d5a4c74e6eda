/** What the server makes of the YAML as it stands: its mistakes, or else its prompt. */

import { api } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { errorNotice, loading, notice, warnings } from "../lib/notices.js";
import { promptView } from "../lib/prompt.js";
import { latestOnly } from "../lib/timing.js";
import { t } from "../words/index.js";

/**
 * @param {{mark: (lines: number[]) => void, goTo: (line: number) => void}} code
 * @param {AbortSignal} signal
 */
export function review({ mark, goTo }, signal) {
  const verdict = h("div", { class: "verdict", "aria-live": "polite" }, loading(t("checkingYaml")));
  const prompt = h("div", { class: "prompt" }, loading());
  const later = latestOnly(signal, showError);
  let again;

  function problem({ line, message, cure }) {
    const jump = button(t("line", { number: line }), () => goTo(line), { class: "link" });
    return h("li", {}, jump, h("p", {}, message, " ", h("small", {}, cure)));
  }

  function showError(error) {
    const problems = error.details?.problems;
    mark(problems?.map((each) => each.line) ?? []);
    fill(prompt, h("p", { class: "none" }, t("noPrompt")));
    if (!problems) return fill(verdict, errorNotice(error, again));
    fill(
      verdict,
      h("h2", { class: "rubric" }, t("mistakes", { count: problems.length })),
      h("ul", { class: "problems" }, problems.map(problem)),
    );
  }

  function check(yaml, delay) {
    again = () => check(yaml, 0);
    later(delay, async (current) => {
      const made = await api.preview(yaml, current);
      mark([]);
      fill(verdict, notice("info", t("noMistakes")));
      const hint = h("p", { class: "hint" }, t("placeholders"));
      fill(prompt, hint, warnings(made.warnings), promptView(made));
    });
  }

  return { verdict, prompt, check, showError };
}
