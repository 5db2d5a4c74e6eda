/** The interface's language, and its words, numbers and dates. Each page has its own phrases. */

import { signal } from "@preact/signals";
import { shared } from "../lib/storage";
import { COMMON } from "./common";
import { ERRORS } from "./errors";

export type Table<Key extends string = string> = Record<Key, [english: string, japanese: string]>;
type Language = "en" | "ja";
type Values = Record<string, string | number>;

const isLanguage = (code: unknown): code is Language => code === "en" || code === "ja";
const wished = [shared.load("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
export const language = signal(wished.find(isLanguage) ?? "en");

export function setLanguage(code: Language): void {
  shared.save("language", (language.value = code));
}

export function lookUp(table: Table, key: string): string | undefined {
  return Object.hasOwn(table, key) ? table[key]?.[language.value === "en" ? 0 : 1] : undefined;
}

/** Gives a phrase with its `{names}` filled in. `{one|many}` follows the value called `count`. */
export function translator<Key extends string>(own: Table<Key>) {
  const table = { ...COMMON, ...own };
  return (key: Key | keyof typeof COMMON, values: Values = {}): string =>
    (lookUp(table, key) ?? key).replace(
      /\{([\w ]*)(?:\|([\w ]*))?\}/g,
      (_, name: string, many?: string) => {
        if (many !== undefined) return values.count === 1 ? name : many;
        return values[name]?.toLocaleString(language.value) ?? "";
      },
    );
}

export const t = translator({});

export const errorAdvice = (code: string): string =>
  lookUp(ERRORS, code) ?? lookUp(ERRORS, "unknown") ?? "";

export function dollars(amount: number | null): string {
  const format = (value: number) =>
    value.toLocaleString(language.value, { style: "currency", currency: "USD" });
  if (amount === null) return t("unknown");
  return amount > 0 && amount < 0.01 ? t("under", { amount: format(0.01) }) : format(amount);
}

export const figure = (value: number | null, digits = 0): string =>
  value?.toLocaleString(language.value, { maximumFractionDigits: digits }) ?? "–";

/** The user's own region, such as en-GB, decides the form of dates. */
const locale = () =>
  navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;
type Moment = string | number;

export const day = (at: Moment): string =>
  new Date(at).toLocaleDateString(locale(), { dateStyle: "long" });
export const time = (at: Moment): string =>
  new Date(at).toLocaleTimeString(locale(), { timeStyle: "short" });
export const moment = (at: Moment): string => `${day(at)} ${time(at)}`;
