/** Sorts findings into the groups that the desk shows. */

import type { Finding } from "../lib/api";
import type { Schema } from "../lib/server";

/** The gravest first. */
export const TONES = [
  "failed",
  "unverified",
  "accepted",
  "noted",
  "passed",
  "supported",
  "unjudged",
] as const;
export type Tone = (typeof TONES)[number];

export interface Mark {
  finding: Finding;
  tone: Tone;
}

const PASSED_WITH_A_DIFFERENCE = ["tidied", "rounded", "derived"];

export function toneOf({
  status,
  verdict,
  accepted,
}: Schema["Finding"] & { accepted?: unknown }): Tone {
  if (accepted) return "accepted";
  if (status === "skipped") return verdict === "no_claim" ? "unjudged" : "unverified";
  if (status === "failed") return status;
  if (verdict === "supported") return verdict;
  return PASSED_WITH_A_DIFFERENCE.includes(verdict) ? "noted" : status;
}

/** In the order of the text. A sentence is not supported while a fact in it is in doubt. */
export function marksOf(findings: Finding[]): Mark[] {
  const doubts = findings.flatMap(({ check, status, span }) =>
    span && status !== "passed" && ["quotes", "numbers", "names"].includes(check) ? span : [],
  );
  const holdsDoubt = ({ span }: Finding) =>
    span && doubts.some(({ start, end }) => start < span.end && span.start < end);
  return findings
    .map((finding) => ({ finding, tone: toneOf(finding) }))
    .filter(({ finding, tone }) => tone !== "supported" || !holdsDoubt(finding))
    .sort((a, b) => (a.finding.span?.start ?? -1) - (b.finding.span?.start ?? -1));
}

/** Text that only meets a rule of form is not marked: it would look as if a source bore it out. */
export const isDrawn = ({ tone, finding }: Mark): boolean =>
  tone === "passed" ? finding.evidence !== null : tone !== "unjudged";

export const isUnchecked = (findings: Finding[]): boolean =>
  findings.some(({ check }) => check === "all");
