/** What the user has entered in a form, and the request that it makes. */

import { api, type Recipe } from "../lib/api";
import { codeOf, type Schema } from "../lib/server";
import type { Storage } from "../lib/storage";
import { t } from "../words";

export interface SourceEntry {
  name: string;
  slot: string;
  /** Its id on the server, once it has been read. */
  id?: string;
  /** The key under which the browser keeps the file until then. */
  file?: string;
  /** It is a recording whose transcript is not whole. */
  isPartial?: boolean;
}

export interface Entries {
  /** Only those that the user has touched, so that the recipe's own defaults hold for the rest. */
  inputs: Record<string, Typed>;
  /** In the order in which they are shown, and sent. */
  sources: SourceEntry[];
  /** By slot. */
  pasted: Record<string, string>;
  model: string;
  /** The user's own text, where no model is to write one. */
  article?: string;
  /** The run that it was sent as. It is kept until that has succeeded. */
  sentAs?: string;
}
type Typed = Schema["Input"]["default"];
export type Update = (change: (old: Entries) => Entries) => void;

export const BLANK: Entries = { inputs: {}, sources: [], pasted: {}, model: "" };

export const asText = (value: Typed | undefined): string =>
  Array.isArray(value) ? value.join("\n") : String(value ?? "");
/** A name may be anything that an object already has, such as `constructor`. */
export const own = <Value>(of: Record<string, Value>, name: string): Value | undefined =>
  Object.hasOwn(of, name) ? of[name] : undefined;

export const isRead = ({ sources }: Entries): boolean =>
  sources.every(({ id, isPartial }) => id && !isPartial);

/** Text that is still in its box counts too: nobody should have to press a second button. */
export function sourcesOf(
  { sources, pasted }: Entries,
  recipe: Pick<Recipe, "sources">,
): Schema["SourceReference"][] {
  return Object.keys(recipe.sources).flatMap((slot) => {
    const files = sources.flatMap(({ id, name, ...entry }) =>
      id && !entry.isPartial && entry.slot === slot ? { id, name, slot } : [],
    );
    const text = own(pasted, slot);
    return text?.trim() ? [...files, { slot, name: t("pasted"), text }] : files;
  });
}

/** The server reads numbers, dates and booleans from text. */
export function inputsOf({ inputs }: Entries, recipe: Recipe): Record<string, string | string[]> {
  const given = Object.entries(recipe.inputs).flatMap(([name, { type }]) => {
    const text = asText(own(inputs, name));
    const value = type === "list" ? text.split("\n").filter((line) => line.trim()) : text;
    return text.trim() ? [[name, value] as const] : [];
  });
  return Object.fromEntries(given);
}

export const previewOf = ({ article, sources, pasted, inputs, sentAs }: Entries): string =>
  [
    article,
    ...sources.map(({ name }) => name),
    ...Object.values(pasted),
    ...Object.values(inputs).map(asText),
  ]
    .filter((text) => !sentAs && text?.trim())
    .join(" · ");

/** The form of an earlier story or run. What had the default then gets today's. */
export async function entriesFrom(id: string): Promise<Entries> {
  const run = id.startsWith("story_") ? undefined : await api.run(id);
  const [made, recipe] = await Promise.all([
    run ?? api.story(id),
    api.storyRecipe(run?.story_id ?? id),
  ]);
  const chosen = Object.entries(made.inputs as Entries["inputs"]).filter(
    ([name, value]) => asText(value) !== asText(recipe.inputs[name]?.default),
  );
  const model = run && run.status !== "succeeded" ? run.model : "";
  return { ...BLANK, inputs: Object.fromEntries(chosen), sources: made.sources, model };
}

export const formsIn = (store: Storage): [string, Entries][] =>
  ["form:", "adding:"]
    .flatMap((kind) => store.keys(kind))
    .map((key) => [key, store.load(key) as Entries]);

export function dropFiles(store: Storage, { sources }: Entries): void {
  for (const { file } of sources) if (file) store.dropFile(file);
}

export function forgetFormOf(store: Storage, run: string): void {
  for (const [key, { sentAs }] of formsIn(store)) if (sentAs === run) store.save(key, null);
}

/** A run that has succeeded holds it all, and the next story should not start with its sources. */
export async function forgetSentForms(store: Storage): Promise<void> {
  for (const [, { sentAs }] of formsIn(store)) {
    if (!sentAs) continue;
    const state = await api.run(sentAs).then(({ status }) => status, codeOf);
    if (state === "succeeded" || state === "run_not_found") forgetFormOf(store, sentAs);
  }
}
