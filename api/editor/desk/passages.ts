/** Finds places in a source's text, and turns its words into a quotation. */

import type { Source } from "../lib/api";
import type { Schema } from "../lib/server";

export type Stretch = [start: number, end: number];
export type PlacedPassage = Schema["Passage"] & { start: number };

const BETWEEN_PASSAGES = "\n\n";
// It stands in an excerpt for words that are off the record.
const GAP = "[…]";
const sentences = new Intl.Segmenter(undefined, { granularity: "sentence" });

export function passagesOf({ passages }: Source): PlacedPassage[] {
  let end = -BETWEEN_PASSAGES.length;
  return passages.map((passage) => {
    const start = end + BETWEEN_PASSAGES.length;
    end = start + passage.text.length;
    return { ...passage, start };
  });
}

/** Where the words that matter stand. An excerpt may stand twice, and then its page or time tells. */
export function stretchOf(evidence: Schema["Evidence"], source: Source): Stretch | undefined {
  const { passage: excerpt, span } = evidence;
  const lastGap = excerpt.lastIndexOf(GAP, span.start_utf16);
  const from = lastGap < 0 ? 0 : lastGap + GAP.length;
  const [words = ""] = excerpt.slice(from).split(GAP);
  const isThere = (passage: Schema["Passage"]) =>
    (["page", "slide", "sheet", "time_code", "speaker"] as const).every(
      (key) => passage[key] === evidence[key],
    );
  const lead = Math.max(0, span.start_utf16 - from);
  const at = source.text.indexOf(words, (passagesOf(source).find(isThere)?.start ?? 0) - lead);
  return at < 0 || !words
    ? undefined
    : [at + lead, at + Math.min(words.length, span.end_utf16 - from)];
}

const isBalanced = (text: string) =>
  text.split('"').length % 2 === 1 && text.split(/[“「]/).length === text.split(/[”」]/).length;

/** The sentences of a text that begins at `start`. Speech in quotation marks is never split. */
export function sentencesOf(text: string, start: number): Stretch[] {
  // Neither a title's stop nor a line that was wrapped ends a sentence.
  const flowing = text.replace(/(?<=\b(?:Mr|Mrs|Ms|Dr|Prof|St))\.|\n(?=\p{Ll})/gu, " ");
  const found: Stretch[] = [];
  let from = 0;
  for (const { index, segment } of sentences.segment(flowing)) {
    const end = index + segment.length;
    const goesOn =
      !isBalanced(text.slice(from, end)) || /^[\p{Ll}と]/u.test(text.slice(end, end + 1));
    if (goesOn && end < text.length && !segment.endsWith("\n")) continue;
    found.push([start + from, start + end]);
    from = end;
  }
  return found;
}

/** A sentence that already reports speech is left as it is. A speaker's label is left out. */
export function quotation(typed: string): string {
  const isJapanese = /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(typed);
  const text = typed.trim().replace(/\s*\n\s*/g, isJapanese ? "" : " ");
  if (/^["“「]|["”」][.。]?$|[,:] ["“]|」と/.test(text) && isBalanced(text)) return text;
  const words = text.replace(
    /^(\p{Lu}[\p{L}.'’-]*( \p{Lu}[\p{L}.'’-]*){0,3}: |[^\s\p{sc=Hiragana}\d]{1,10}：)/u,
    "",
  );
  return isJapanese
    ? `「${words.replaceAll("「", "『").replaceAll("」", "』").replace(/。$/, "")}」`
    : `“${words.replaceAll("“", "‘").replaceAll("”", "’").replaceAll('"', "'")}”`;
}
