/** Findings as marks: where each stands in the text, also while the text is being edited. */

import { sharedEnds } from "../lib/diff.js";

/**
 * @typedef {object} Mark
 * @property {import("../lib/api.js").Finding} finding
 * @property {(typeof TONES)[number]} tone
 * @property {[start: number, end: number] | null} range Null if it is about the whole draft.
 */

export const TONES = ["failed", "unverified", "noted", "passed", "supported", "claimless"];
const PASSED_WITH_A_DIFFERENCE = new Set(["tidied", "rounded", "derived"]);

function toneOf({ status, verdict }) {
  if (status === "skipped") return verdict === "no_claim" ? "claimless" : "unverified";
  if (status !== "passed") return status;
  if (verdict === "supported") return verdict;
  return PASSED_WITH_A_DIFFERENCE.has(verdict) ? "noted" : status;
}

/**
 * Text that only meets a rule of form is not marked: it would look as if a source bore it out.
 * Nor is a supported sentence, or the whole draft would be underlined.
 */
export const isDrawn = ({ range, tone, finding }) =>
  range && (tone === "passed" ? finding.evidence : !["supported", "claimless"].includes(tone));

/** @returns {Mark[]} In the order of the text. */
export function marksOf(findings) {
  return findings
    .map((finding) => ({
      finding,
      tone: toneOf(finding),
      range: finding.span && [finding.span.start_utf16, finding.span.end_utf16],
    }))
    .sort((a, b) => (a.range?.[0] ?? -1) - (b.range?.[0] ?? -1));
}

/** Moves the marks along with an edit. One whose own text was changed no longer holds. */
export function carriedOver(marks, before, after) {
  const { head, tail } = sharedEnds(before, after);
  return marks.filter((mark) => {
    if (!mark.range || mark.range[1] <= head) return true;
    if (mark.range[0] < before.length - tail) return false;
    mark.range = mark.range.map((place) => place + after.length - before.length);
    return true;
  });
}

/** Of the marks at a place, the gravest, whose colour shows, and then the narrowest. */
export function markAt(marks, place, withSentences) {
  const width = ({ range }) => range[1] - range[0];
  return marks
    .filter((mark) => isDrawn(mark) || (withSentences && mark.tone === "supported" && mark.range))
    .filter(({ range }) => range[0] <= place && place <= range[1])
    .sort((a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone) || width(a) - width(b))[0];
}

/** The same finding in a later check of the text. */
export function successor(marks, { finding, range }) {
  return marks.find(
    (mark) =>
      mark.finding.check === finding.check &&
      mark.finding.requirement === finding.requirement &&
      String(mark.range) === String(range),
  );
}
