/** Draws findings on the text, and moves them with it as it is edited. */

import {
  Plugin,
  PluginKey,
  type EditorState,
  type PluginView,
  type Transaction,
} from "prosemirror-state";
import type { StepMap } from "prosemirror-transform";
import { Decoration, DecorationSet, type EditorView } from "prosemirror-view";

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
  /** The stretch that is on the screen, or close to it. */
  near: [from: number, to: number];
  /** Only those are drawn: for each letter being composed, Chromium walks every mark on the page. */
  shown: DecorationSet;
}
interface Change {
  placed?: Placed[];
  chosen?: string | null;
  near?: State["near"];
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

function apply(transaction: Transaction, { set, chosen, outdated, near }: State): State {
  const { doc, mapping } = transaction;
  const named = (ids: (string | null)[]) =>
    set.find(undefined, undefined, (spec: Highlight) => ids.includes(spec.id));
  if (transaction.docChanged) {
    const [from, to] = reachOf(mapping.maps);
    const edited = set.find(from, to).filter((each) => !carriedOver(unpacked(each), mapping.maps));
    outdated = [...outdated, ...edited.map((each) => highlightOf(each).id)];
    set = set.map(mapping, doc);
    near = [mapping.map(near[0], -1), mapping.map(near[1], 1)];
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
  const [from, to] = (near = change?.near ?? near);
  const isShown = (each: Decoration) =>
    (each.to >= from && each.from <= to) || highlightOf(each).id === chosen;
  return {
    set,
    chosen,
    outdated,
    near,
    shown: DecorationSet.create(doc, set.find().filter(isShown)),
  };
}

/** The stretch that a keystroke touches. After several steps, it may be anywhere. */
function reachOf([map, ...more]: readonly StepMap[]): number[] {
  const places: number[] = [];
  if (!more.length) map?.forEach((start, end) => places.push(start, end));
  return places.length ? [Math.min(...places), Math.max(...places)] : [];
}

function followScrolling(view: EditorView): PluginView {
  const closing = new AbortController();
  let frame = 0;
  function look(): void {
    const near: State["near"] = [Infinity, 0];
    view.state.doc.forEach((block, at) => {
      const { top, bottom } = (view.nodeDOM(at) as Element).getBoundingClientRect();
      if (bottom < -innerHeight || top > 2 * innerHeight) return;
      [near[0], near[1]] = [Math.min(near[0], at), at + block.nodeSize];
    });
    const isNew = near[1] > 0 && String(near) !== String(key.getState(view.state)?.near);
    if (isNew && !view.composing) view.dispatch(changing(view, { near }));
  }
  function lookSoon(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(look);
  }
  const resizing = new ResizeObserver(lookSoon);
  resizing.observe(view.dom);
  for (const type of ["scroll", "resize", "compositionend"])
    addEventListener(type, lookSoon, closing);
  return {
    destroy() {
      cancelAnimationFrame(frame);
      closing.abort();
      resizing.disconnect();
    },
  };
}

export const highlights = (): Plugin =>
  new Plugin<State>({
    key,
    state: {
      init: (_, { doc }) => ({
        set: DecorationSet.empty,
        chosen: null,
        outdated: [],
        near: [0, doc.content.size],
        shown: DecorationSet.empty,
      }),
      apply,
    },
    props: { decorations: (state) => key.getState(state)?.shown },
    view: followScrolling,
  });

/** The browser tells of a moved cursor late, and redrawing would put it back where it was. */
export const readCursor = (): boolean => document.dispatchEvent(new Event("selectionchange"));

export function changing(view: EditorView, change: Change): Transaction {
  readCursor();
  return view.state.tr.setMeta(key, change);
}

export const highlightsIn = (state: EditorState, from?: number, to?: number): Placed[] =>
  key.getState(state)?.set.find(from, to).map(unpacked) ?? [];
