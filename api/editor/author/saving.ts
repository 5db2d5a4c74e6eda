/** Saves a recipe, and tells a real conflict from one that only looks like it. */

import { ofRecipe } from "../lib/api";
import { answer, codeOf, server, type Schema } from "../lib/server";

/** An edit that is not saved yet. It keeps its `base` through reloads, so it overwrites nobody's. */
export interface Edit {
  id: string;
  yaml: string;
  /** The number of the save that it started from, or 0. */
  base: number;
  /** The last text that was sent. The server may have it, though no answer came. */
  sent?: string;
}

export type Outcome = { number: number } | { newer: Schema["Save"] };

export const withPlainBreaks = (yaml: string): string => yaml.replace(/\r\n?/g, "\n");

export const savesOf = (id: string, cursor?: string) =>
  answer(
    server.GET("/v1/recipes/{recipe_id}/versions", {
      params: { ...ofRecipe(id).params, query: { cursor } },
    }),
  );

export async function saveRecipe({ id, yaml, base, sent }: Edit): Promise<Outcome> {
  try {
    const body = { yaml, base_version: base };
    const { number } = await answer(
      server.PUT("/v1/recipes/{recipe_id}", { ...ofRecipe(id), body }),
    );
    return { number: number ?? 0 };
  } catch (error) {
    if (codeOf(error) !== "version_conflict") throw error;
    const { data: saves } = await savesOf(id);
    const [newer] = saves;
    if (!newer) throw error;
    if (newer.yaml === yaml && !newer.retired) return { number: newer.number };
    // A save whose answer was lost, or one that left the text as it was, overwrites nothing.
    const known = [sent, saves.find(({ number }) => number === base)?.yaml];
    return known.includes(newer.yaml) && !newer.retired
      ? saveRecipe({ id, yaml, base: newer.number })
      : { newer };
  }
}
