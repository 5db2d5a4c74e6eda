/** Draws findings on the text, and moves them with it as it is edited. */

import { Plugin, PluginKey, type EditorState, type Transaction } from "prosemirror-state";
import type { StepMap } from "prosemirror-transform";
import { Decoration, DecorationSet } from "prosemirror-view";

export interface Highlight {
  id: string;
  tone: string;
  classes: string;
  /** It vouches for its words, so that a letter typed beside them ends it too. */
  vouches: boolean;
}
export type Placed = Highlight & { from: number; to: number };

interface State {
  set: DecorationSet;
  chosen: string | null;
  /** Edited while an input method was composing. To redraw then could break the composition. */
  outdated: string[];
}
interface Change {
  placed?: Placed[];
  chosen?: string | null;
}

const key = new PluginKey<State>("highlights");
const highlightOf = (decoration: Decoration) => decoration.spec as Highlight;
const unpacked = (each: Decoration): Placed => ({
  ...highlightOf(each),
  from: each.from,
  to: each.to,
});

function drawn({ from, to, ...highlight }: Placed, chosen: string | null): Decoration {
  const classes = highlight.classes + (highlight.id === chosen ? " chosen" : "");
  return Decoration.inline(from, to, { class: classes }, highlight);
}

function isEdited({ from, to, vouches }: Placed, map: StepMap): boolean {
  let found = false;
  map.forEach((start, end) => {
    found ||= vouches ? start <= to && end >= from : start < to && end > from;
  });
  return found;
}

/** Where a highlight stands after some edits, or null if they changed its words. */
export function carriedOver(placed: Placed, maps: readonly StepMap[]): Placed | null {
  for (const map of maps) {
    if (isEdited(placed, map)) return null;
    placed = { ...placed, from: map.map(placed.from, 1), to: map.map(placed.to, -1) };
  }
  return placed;
}

function apply(transaction: Transaction, { set, chosen, outdated }: State): State {
  const { doc, mapping } = transaction;
  const named = (ids: (string | null)[]) =>
    set.find(undefined, undefined, (spec: Highlight) => ids.includes(spec.id));
  if (transaction.docChanged) {
    const [from, to] = reachOf(mapping.maps);
    const edited = set.find(from, to).filter((each) => !carriedOver(unpacked(each), mapping.maps));
    outdated = [...outdated, ...edited.map((each) => highlightOf(each).id)];
    set = set.map(mapping, doc);
  }
  if (outdated.length && transaction.getMeta("composition") === undefined) {
    [set, outdated] = [set.remove(named(outdated)), []];
  }
  const change = transaction.getMeta(key) as Change | undefined;
  if (change?.placed) {
    set = DecorationSet.create(
      doc,
      change.placed.map((each) => drawn(each, chosen)),
    );
  } else if (change?.chosen !== undefined) {
    const old = named([chosen, (chosen = change.chosen)]);
    const redrawn = old.map((each) => drawn(unpacked(each), chosen));
    set = set.remove(old).add(doc, redrawn);
  }
  return { set, chosen, outdated };
}

/** The stretch that a keystroke touches. After several steps, it may be anywhere. */
function reachOf([map, ...more]: readonly StepMap[]): number[] {
  const places: number[] = [];
  if (!more.length) map?.forEach((start, end) => places.push(start, end));
  return places.length ? [Math.min(...places), Math.max(...places)] : [];
}

export const highlights = (): Plugin =>
  new Plugin<State>({
    key,
    state: { init: () => ({ set: DecorationSet.empty, chosen: null, outdated: [] }), apply },
    props: { decorations: (state) => key.getState(state)?.set },
  });

export const changing = (state: EditorState, change: Change): Transaction =>
  state.tr.setMeta(key, change);

export const highlightsIn = (state: EditorState, from?: number, to?: number): Placed[] =>
  key.getState(state)?.set.find(from, to).map(unpacked) ?? [];
