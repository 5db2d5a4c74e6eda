/** The rich text of a draft. Outside this folder, a draft is only ever Markdown. */

import { signal } from "@preact/signals";
import { gapCursor } from "prosemirror-gapcursor";
import { closeHistory, history } from "prosemirror-history";
import { Slice, type Node } from "prosemirror-model";
import {
  EditorState,
  Selection,
  TextSelection,
  type Command,
  type Transaction,
} from "prosemirror-state";
import { tableEditing } from "prosemirror-tables";
import type { StepMap } from "prosemirror-transform";
import { EditorView } from "prosemirror-view";
import { formatsInUse, keys } from "./commands";
import {
  carriedOver,
  changing,
  highlights,
  highlightsIn,
  readCursor,
  type Highlight,
  type Placed,
} from "./highlights";
import { cleanPaste } from "./pasting";
import { letterPositions, read, type Reading } from "./reading";
import { paragraphsOf } from "./schema";
import { write } from "./writing";

const LIKE_MARKDOWN = /^#{1,6} \S|\*\*\S.*\S\*\*/m;
const COMPOSITION_PAUSE = 100;

/** The text at one moment. Findings on it can be shown later, whatever has been typed since. */
export interface Snapshot {
  text: string;
  places: number[];
  doc: Node;
  edits: number;
}

interface Options {
  label: string;
  lang: string | null;
  onEdit: () => void;
  /** Called when the user moves the cursor, with the highlights under it. */
  onCursor?: (found: Placed[]) => void;
  onClick?: () => void;
}

export class RichEditor {
  /** The names of the formats at the cursor, with spaces between. */
  readonly formats = signal("");
  readonly #view: EditorView;
  readonly #options: Options;
  readonly #edits: StepMap[] = [];
  #original: Reading;
  #last?: Snapshot;
  #hasCursor = false;

  constructor(text: string, options: Options) {
    this.#options = options;
    this.#original = read(text);
    const plugins = [...keys(), history(), gapCursor(), tableEditing(), highlights()];
    this.#view = new EditorView(null, {
      state: EditorState.create({ doc: this.#original.doc, plugins }),
      attributes: {
        class: "copy",
        role: "textbox",
        "aria-multiline": "true",
        "aria-label": options.label,
        // Some browsers send what they spell-check or translate to a service of their own.
        spellcheck: "false",
        ...(options.lang && { lang: options.lang }),
      },
      scrollMargin: 96,
      scrollThreshold: 64,
      transformPastedHTML: cleanPaste,
      clipboardTextParser: (text, _, isPlain) => pastedText(text, isPlain),
      dispatchTransaction: (transaction) => this.#apply(transaction),
      handleDOMEvents: {
        focus: () => void (this.#hasCursor = true),
        // In the next frame, the cursor has moved. A double click selects a word to change it.
        click: (_, { detail }) =>
          void (detail === 1 && requestAnimationFrame(() => this.#options.onClick?.())),
        compositionend: () => void this.idle().then(() => this.#apply(this.#view.state.tr)),
      },
    });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** Waits until no input method is composing. Nothing may change the text before that. */
  async idle(): Promise<void> {
    do await new Promise((done) => setTimeout(done, this.#view.composing ? COMPOSITION_PAUSE : 0));
    while (this.#view.composing && this.element.isConnected);
    readCursor();
  }

  snapshot(): Snapshot {
    const { doc } = this.#view.state;
    if (this.#last?.doc !== doc) {
      const { text, places } = write(doc, this.#original);
      this.#last = { text, places, doc, edits: this.#edits.length };
    }
    return this.#last;
  }

  /** Changes only what differs, so that the cursor stays, and Undo takes it back. */
  setText(text: string): void {
    const { doc, tr } = this.#view.state;
    const next = (this.#original = read(text)).doc;
    const start = doc.content.findDiffStart(next.content);
    const end = doc.content.findDiffEnd(next.content);
    if (start !== null && end) {
      const overlap = Math.max(0, start - Math.min(end.a, end.b));
      tr.replace(start, end.a + overlap, next.slice(start, end.b + overlap));
      if (!tr.doc.content.eq(next.content)) tr.replaceWith(0, tr.doc.content.size, next.content);
    }
    if (doc.attrs.isJson !== next.attrs.isJson) tr.setDocAttribute("isJson", next.attrs.isJson);
    this.#last = undefined;
    this.#apply(closeHistory(tr), false);
    this.#apply(closeHistory(this.#view.state.tr));
  }

  /** `start` and `end` are places in the snapshot's Markdown. */
  highlight(found: (Highlight & { start: number; end: number })[], on: Snapshot): void {
    const positions = letterPositions(on.doc);
    const since = this.#edits.slice(on.edits);
    const placed = found.flatMap(({ start, end, ...highlight }) => {
      const [first, last] = [firstFrom(on.places, start), firstFrom(on.places, end) - 1];
      const [from, to] = [positions[first], positions[last]];
      if (from === undefined || to === undefined || from > to) return [];
      return carriedOver({ ...highlight, from, to: to + 1 }, since) ?? [];
    });
    this.#apply(changing(this.#view, { placed }));
  }

  placeOf(id: string): Placed | undefined {
    return highlightsIn(this.#view.state).find((each) => each.id === id);
  }

  choose(id: string | null): void {
    this.#apply(changing(this.#view, { chosen: id }));
  }

  revealChosen(): void {
    this.element.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
  }

  /** Puts `words` in place of a highlight, which has left out any space around its `old` words. */
  replace(id: string, old: string, words: string): void {
    const place = this.placeOf(id);
    if (!place) return;
    const { doc, tr } = this.#view.state;
    const isSpace = (at: number) => doc.textBetween(at, at + 1) === " ";
    const from = place.from - Number(old.startsWith(" ") && isSpace(place.from - 1));
    const to = place.to + Number(old.endsWith(" ") && isSpace(place.to));
    tr.insertText(words.replace(/\s*\n\s*/g, " "), from, to);
    this.#typed(tr.setSelection(Selection.near(tr.doc.resolve(tr.mapping.map(to)), -1)));
  }

  /** Adds words at the cursor. If the user has put it nowhere, they make a last paragraph. */
  insert(words: string): void {
    const { tr, selection, doc, schema } = this.#view.state;
    if (this.#hasCursor && selection instanceof TextSelection) {
      const before = selection.$from.nodeBefore?.text ?? "";
      const needsSpace = /[!-~’”]$/.test(before) && !words.startsWith("「");
      tr.insertText(needsSpace ? ` ${words}` : words);
    } else {
      tr.insert(doc.content.size, schema.node("paragraph", null, schema.text(words)));
      tr.setSelection(Selection.atEnd(tr.doc));
    }
    this.#typed(tr);
  }

  run(command: Command): void {
    command(this.#view.state, (transaction) => this.#apply(transaction));
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #typed(transaction: Transaction): void {
    this.#view.focus();
    this.#apply(closeHistory(transaction).scrollIntoView());
  }

  #apply(transaction: Transaction, isByHand = true): void {
    if (this.#view.isDestroyed) return;
    const { state, transactions } = this.#view.state.applyTransaction(transaction);
    const maps = transactions.flatMap((each) => each.mapping.maps);
    this.#edits.push(...maps);
    this.#view.updateState(state);
    this.formats.value = formatsInUse(state).join(" ");
    if (!isByHand) return;
    if (maps.length) this.#options.onEdit();
    else if (transaction.selectionSet && state.selection.empty && !this.#view.composing) {
      const { head } = state.selection;
      this.#options.onCursor?.(highlightsIn(state, head, head));
    }
  }
}

/** The index of the first place that is not before `start`. */
function firstFrom(places: number[], start: number): number {
  let [low, high] = [0, places.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((places[middle] ?? 0) < start) low = middle + 1;
    else high = middle;
  }
  return low;
}

function pastedText(text: string, isPlain: boolean): Slice {
  if (!isPlain && LIKE_MARKDOWN.test(text)) return Slice.maxOpen(read(text).doc.content);
  return Slice.maxOpen(paragraphsOf(text).content);
}
