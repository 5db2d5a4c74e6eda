/** What the server's own names are called in the interface. */

import type { Recipe } from "../lib/api";
import type { Schema } from "../lib/server";
import { t } from "./index";

export const providerName = (host: string | null): string =>
  host === "embedded" ? t("embedded") : (host ?? t("unknown"));

export const isModel = (judge: string | null): boolean =>
  judge !== null && judge !== "local" && judge !== "none";

export const judgeName = (judge: string | null): string =>
  judge && isModel(judge) ? judge : t(judge === "local" ? "localJudge" : "none");

export function recipeName(id: string, recipe?: Recipe): string {
  if (id === "_own-text") return t("ownText");
  return id === "_trial" ? t("trial") : (recipe?.title ?? id);
}

export const DELETED_SOURCE = "Deleted source";

export function sourceName(name: string): string {
  return name === DELETED_SOURCE ? t("deletedSource") : name === "Pasted text" ? t("pasted") : name;
}

/** The label of an input or a slot. One that has none is shown without its underscores. */
export const labelOf = (name: string, spec?: { label: string | null }): string =>
  spec?.label ?? (name === "source" ? t("source") : name.replaceAll("_", " "));

/** Where a passage stands in its file. */
export const placeOf = ({
  page,
  slide,
  sheet,
  time_code,
  speaker,
}: Omit<Schema["Passage"], "text">) =>
  [
    page && t("page", { number: page }),
    slide && t("slide", { number: slide }),
    sheet,
    time_code,
    speaker,
  ].filter((each) => typeof each === "string");
