/** Writes an edited document as Markdown. What was not touched stays as it was spelt. */

import { diffArrays } from "diff";
import type { Node } from "prosemirror-model";
import { mergeLetters } from "./merging";
import { read, type Reading } from "./reading";
import { lettersOf, markdownOf, shapeOf } from "./serializer";

const BETWEEN_BLOCKS = "\n\n";

interface Part {
  text: string;
  /** Which block of the original it is, if it is one. */
  index?: number;
}

// A block that has not changed since the last save is the same object.
const spellings = new WeakMap<Node, string>();

function spelt(blocks: readonly Node[]): string {
  for (const block of blocks) if (!spellings.has(block)) spellings.set(block, markdownOf(block));
  return blocks.map((block) => spellings.get(block)).join(BETWEEN_BLOCKS);
}

const hasContent = (block: Node) => shapeOf(block) !== "";

export function write(doc: Node, original: Reading): Reading {
  if (doc.eq(original.doc)) return original;
  if (doc.attrs.isJson) return read(doc.textBetween(0, doc.content.size, "\n"));
  const blocks = doc.children.filter(hasContent);
  const written = read(joined(partsOf(blocks, original), original));
  // A block can change how its neighbour is read, as a code fence that was never closed does.
  return lettersOf(written.doc) === lettersOf(doc) ? written : read(spelt(blocks));
}

function partsOf(blocks: Node[], { doc, text, blocks: places }: Reading): Part[] {
  const old = doc.children.slice(0, places.length);
  const source = (first: number, end: number) =>
    first < end ? text.slice(places[first]?.[0], places[end - 1]?.[1]) : "";
  const parts: Part[] = [];
  let [from, at] = [0, 0];
  let added: Node[] = [];

  function addChanged(): void {
    const pairs = added.every((block, n) => block.type === old[from + n]?.type);
    if (pairs && added.length === at - from) {
      added.forEach((block, n) => {
        const index = from + n;
        const typed = source(index, index + 1);
        parts.push({ index, text: respelt(old.slice(index, index + 1), typed, [block]) });
      });
    } else if (added.length) {
      parts.push({ text: respelt(old.slice(from, at), source(from, at), added) });
    }
    added = [];
  }

  for (const change of diffArrays(old, blocks, { comparator: (a, b) => a.eq(b) })) {
    if (change.added) added = change.value;
    else if (change.removed) at += change.count;
    else {
      addChanged();
      for (const end = at + change.count; at < end; at++) {
        parts.push({ index: at, text: source(at, at + 1) });
      }
      from = at;
    }
  }
  addChanged();
  return parts;
}

/** Carries the original's own spellings, such as _this_ for *this*, over to its edited blocks. */
function respelt(before: Node[], typed: string, after: Node[]): string {
  const [usual, fresh] = [spelt(before), spelt(after)];
  if (usual === typed) return fresh;
  const merged = mergeLetters(usual, fresh, typed);
  return shapeOf(read(merged).doc) === shapeOf(read(fresh).doc) ? merged : fresh;
}

function joined(parts: Part[], { text, blocks }: Reading): string {
  const gapBefore = (index: number) => text.slice(blocks[index - 1]?.[1] ?? 0, blocks[index]?.[0]);
  const body = parts.map(({ index, text }, n) => {
    const follows = index !== undefined && (n ? parts[n - 1]?.index : -1) === index - 1;
    return (follows ? gapBefore(index) : n ? BETWEEN_BLOCKS : "") + text;
  });
  return body.join("") + (parts.length && blocks.length ? gapBefore(blocks.length) : "");
}
