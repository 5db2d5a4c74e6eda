/** Joins two sets of changes that were made to one text. */

import { diffArrays } from "diff";

// Past this many changed pieces a diff would be slow, and too scattered to trust.
const MOST_CHANGES = 1500;

interface Edit {
  start: number;
  end: number;
  pieces: string[];
}

function editsBetween(base: string[], changed: string[]): Edit[] {
  const changes = diffArrays(base, changed, { maxEditLength: MOST_CHANGES });
  if (!changes) return [{ start: 0, end: base.length, pieces: changed }];
  const edits: Edit[] = [];
  let at = 0;
  for (const { added, removed, value } of changes) {
    if (added || removed) {
      let edit = edits.at(-1);
      if (edit?.end !== at) edits.push((edit = { start: at, end: at, pieces: [] }));
      if (added) edit.pieces = value;
      else edit.end += value.length;
    }
    if (!added) at += value.length;
  }
  // Neighbours that were each changed are edits of their own.
  return edits.flatMap((edit) =>
    edit.pieces.length === edit.end - edit.start
      ? edit.pieces.map((piece, n) => ({
          start: edit.start + n,
          end: edit.start + n + 1,
          pieces: [piece],
        }))
      : edit,
  );
}

const overlap = (a: Edit, b: Edit) => a.start === b.start || (a.start < b.end && b.start < a.end);

/** Where both changed the same pieces in different ways, mine stand, and `hasClash` is set. */
function merge(base: string[], mine: string[], theirs: string[]) {
  const ours = editsBetween(base, mine);
  const known = new Set(ours.map((edit) => JSON.stringify(edit)));
  const others = editsBetween(base, theirs).filter((edit) => !known.has(JSON.stringify(edit)));
  const apart = others.filter((other) => !ours.some((edit) => overlap(edit, other)));
  let [text, at] = ["", 0];
  for (const { start, end, pieces } of [...ours, ...apart].sort((a, b) => a.start - b.start)) {
    text += base.slice(at, start).join("") + pieces.join("");
    at = end;
  }
  return { text: text + base.slice(at).join(""), hasClash: apart.length < others.length };
}

export const mergeLetters = (base: string, mine: string, theirs: string): string =>
  merge(Array.from(base), Array.from(mine), Array.from(theirs)).text;

/** Null if both changed one paragraph, as two people's words would not make one sentence. */
export function mergeParagraphs(base: string, mine: string, theirs: string): string | null {
  // Each with its line breaks, so that a diff cannot pair the empty lines of different paragraphs.
  const lines = (text: string) => `\n${text}`.split(/(?<!\n)(?=\n)/);
  const { text, hasClash } = merge(lines(base), lines(mine), lines(theirs));
  return hasClash ? null : text.slice(1);
}

/** The last of one's own texts whose changes `theirs` already holds, as after an unanswered save. */
export function lastShared(base: string, own: string[], theirs: string): string {
  return own.findLast((text) => mergeParagraphs(base, text, theirs) === theirs) ?? base;
}
