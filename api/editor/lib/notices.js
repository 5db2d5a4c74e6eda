/** Messages to the user: errors, warnings, and the loading and empty states. */

import { errorAdvice, t } from "../words/index.js";
import { button, h } from "./dom.js";

/**
 * @param {"error" | "warning" | "info"} tone
 * @param {string} text
 * @param {{detail?: string, actions?: import("./dom.js").Child}} [more] The detail is the server's.
 */
export function notice(tone, text, { detail, actions } = {}) {
  return h(
    "div",
    { class: `notice ${tone}`, role: tone === "error" ? "alert" : "status" },
    h("p", {}, text),
    detail ? h("p", { class: "detail" }, detail) : null,
    actions && h("div", { class: "actions" }, actions),
  );
}

/**
 * @param {{code?: string, message: string}} error
 * @param {() => void} [retry]
 */
export function errorNotice(error, retry) {
  const actions = retry && button(t("retry"), () => retry());
  return notice("error", errorAdvice(error.code), { detail: error.message, actions });
}

/** @param {string[]} sentences The server's. */
export function warnings(sentences) {
  if (sentences.length === 0) return null;
  return notice("warning", t("warning"), { detail: sentences.join("\n") });
}

export function loading(text = t("loading")) {
  return h("p", { class: "loading", role: "status" }, text);
}

export function empty(title, text, action) {
  return h("div", { class: "empty" }, h("h2", {}, title), h("p", {}, text), action);
}
