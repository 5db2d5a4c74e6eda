/** The interface's language, and its words, numbers and dates. */

import { load, save } from "../lib/storage.js";
import { ERRORS } from "./errors.js";
import { CHECKS, VERDICTS } from "./findings.js";
import { PHRASES } from "./phrases.js";

/** @typedef {Record<string, [english: string, japanese: string]>} Table */

const LANGUAGES = ["en", "ja"];
let current =
  [load("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))].find((code) =>
    LANGUAGES.includes(code),
  ) ?? "en";

/** @returns {"en" | "ja"} */
export const language = () => current;

/** The user's own region, such as en-GB, decides the form of dates. */
const locale = () => navigator.languages.find((tag) => tag.startsWith(current)) ?? current;

export function setLanguage(code) {
  save("language", (current = code));
}

/** @param {Table} table */
function lookUp(table, key) {
  return Object.hasOwn(table, key) ? table[key][LANGUAGES.indexOf(current)] : undefined;
}

/** A phrase with its `{names}` filled in. `{one|many}` follows the value called `count`. */
export function t(key, values = {}) {
  return lookUp(PHRASES, key).replace(/\{(\w*)(?:\|(\w*))?\}/g, (_, name, many) => {
    if (many !== undefined) return values.count === 1 ? name : many;
    return values[name].toLocaleString(current);
  });
}

export const errorAdvice = (code) => lookUp(ERRORS, code) ?? lookUp(ERRORS, "unknown");

export const checkName = (finding) => lookUp(CHECKS, finding.check) ?? finding.check;

/** A verdict that a later server adds goes by its status. */
export function verdictName({ check, verdict, status }) {
  return [`${check}.${verdict}`, verdict, status].map((key) => lookUp(VERDICTS, key)).find(Boolean);
}

export function dollars(amount) {
  const format = (value) => value.toLocaleString(current, { style: "currency", currency: "USD" });
  return amount > 0 && amount < 0.01 ? t("under", { amount: format(0.01) }) : format(amount);
}

export const day = (moment) => new Date(moment).toLocaleDateString(locale(), { dateStyle: "long" });
export const time = (moment) =>
  new Date(moment).toLocaleTimeString(locale(), { timeStyle: "short" });
export const judgeName = (name) => (["local", "none"].includes(name) ? t(`judge.${name}`) : name);
export const providerName = (host) => (host === "embedded" ? t("embedded") : host);
