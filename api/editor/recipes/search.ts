/** Finds recipes by the words that people use for their jobs. */

import type { Recipe } from "../lib/api";

/** Width, case and the kind of kana make no difference. */
function folded(text: string): string {
  const hiragana = (letter: string) => String.fromCharCode(letter.charCodeAt(0) - 0x60);
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, hiragana);
}

/** So that "translating" finds "translation", and 翻訳する finds 翻訳. */
const stem = (word: string) =>
  word.replace(/(?<=[a-z]{4})(ing|ions?|ers?|ed|es|e|s)$|(?<=\p{sc=Han})(する|したい)$/u, "");

export function matches(recipe: Recipe, query: string): boolean {
  const labels = Object.values(recipe.sources).map((slot) => slot.label);
  const text = folded(
    [recipe.id, recipe.title, recipe.description, ...recipe.keywords, ...labels].join(" "),
  );
  return folded(query)
    .split(/\s+/)
    .every((word) => text.includes(stem(word)));
}
