/** What the toolbar's buttons and the keys do. */

import {
  baseKeymap,
  chainCommands,
  lift,
  newlineInCode,
  setBlockType,
  toggleMark,
  wrapIn,
} from "prosemirror-commands";
import { redo, undo } from "prosemirror-history";
import {
  inputRules,
  textblockTypeInputRule,
  undoInputRule,
  wrappingInputRule,
} from "prosemirror-inputrules";
import { keymap } from "prosemirror-keymap";
import type { MarkType, Node, NodeType } from "prosemirror-model";
import { liftListItem, sinkListItem, splitListItem, wrapInList } from "prosemirror-schema-list";
import type { Command, EditorState, Plugin } from "prosemirror-state";
import { addRowAfter, deleteRow, deleteTable, goToNextCell, isInTable } from "prosemirror-tables";
import { schema } from "./schema";

const { nodes, marks } = schema;

export interface Format {
  isOn: (state: EditorState) => boolean;
  toggle: Command;
}

function mark(type: MarkType): Format {
  return {
    isOn: ({ selection: { empty, from, to, $from }, storedMarks, doc }) =>
      empty ? !!type.isInSet(storedMarks ?? $from.marks()) : doc.rangeHasMark(from, to, type),
    toggle: toggleMark(type),
  };
}

function switched(isOn: Format["isOn"], on: Command, off: Command): Format {
  return { isOn, toggle: (state, dispatch) => (isOn(state) ? off : on)(state, dispatch) };
}

const heading = (level: number) =>
  switched(
    ({ selection }) => selection.$from.parent.hasMarkup(nodes.heading, { level }),
    setBlockType(nodes.heading, { level }),
    setBlockType(nodes.paragraph),
  );

const isWithin =
  (type: NodeType) =>
  ({ selection: { $from } }: EditorState) =>
    Array.from({ length: $from.depth }, (_, depth) => $from.node(depth + 1).type).includes(type);

const list = (type: NodeType) =>
  switched(isWithin(type), wrapInList(type), liftListItem(nodes.list_item));

/** With nothing selected, it takes off the whole link that the cursor is in. */
const removeLink: Command = (state, dispatch) => {
  const { empty, $from } = state.selection;
  const link = marks.link.isInSet($from.marks());
  if (!empty || !link) return toggleMark(marks.link)(state, dispatch);
  const isLinked = (node: Node | null) => !!node && link.isInSet(node.marks);
  let [from, to] = [$from.pos, $from.pos];
  while (isLinked(state.doc.resolve(from).nodeBefore)) from--;
  while (isLinked(state.doc.resolve(to).nodeAfter)) to++;
  dispatch?.(state.tr.removeMark(from, to, link));
  return true;
};

export const FORMATS = {
  headline: heading(1),
  subhead: heading(2),
  bold: mark(marks.strong),
  italic: mark(marks.em),
  bullets: list(nodes.bullet_list),
  numbers: list(nodes.ordered_list),
  quotation: switched(isWithin(nodes.blockquote), wrapIn(nodes.blockquote), lift),
  link: { ...mark(marks.link), toggle: removeLink },
};
export const TABLE_COMMANDS = {
  addRow: addRowAfter,
  // A table cannot be left with no row.
  deleteRow: chainCommands(deleteRow, deleteTable),
};

/** With nothing selected, the address is its own words. */
export const addLink =
  (href: string): Command =>
  (state, dispatch) => {
    if (!state.selection.empty) return toggleMark(marks.link, { href })(state, dispatch);
    const words = schema.text(href, [marks.link.create({ href })]);
    dispatch?.(state.tr.replaceSelectionWith(words, false));
    return true;
  };

export function formatsInUse(state: EditorState): string[] {
  const names = Object.entries(FORMATS).flatMap(([name, { isOn }]) => (isOn(state) ? name : []));
  return isInTable(state) ? [...names, "table"] : names;
}

const lineBreak: Command = (state, dispatch) => {
  if (state.selection.$from.parent.type !== nodes.paragraph) return false;
  dispatch?.(state.tr.replaceSelectionWith(nodes.hard_break.create()).scrollIntoView());
  return true;
};

export const keys = (): Plugin[] => [
  inputRules({
    rules: [
      textblockTypeInputRule(/^(#{1,3}) $/, nodes.heading, ([typed]) => ({
        level: typed.length - 1,
      })),
      wrappingInputRule(/^[-*] $/, nodes.bullet_list),
      wrappingInputRule(/^1\. $/, nodes.ordered_list),
      wrappingInputRule(/^> $/, nodes.blockquote),
    ],
  }),
  keymap({
    "Mod-z": undo,
    "Mod-y": redo,
    "Shift-Mod-z": redo,
    "Mod-b": FORMATS.bold.toggle,
    "Mod-i": FORMATS.italic.toggle,
    "Mod-]": sinkListItem(nodes.list_item),
    "Mod-[": liftListItem(nodes.list_item),
    Backspace: undoInputRule,
    Enter: splitListItem(nodes.list_item, { value: null }),
    "Shift-Enter": chainCommands(newlineInCode, lineBreak),
    // Past the last cell these do nothing, so Tab still leaves the text.
    Tab: goToNextCell(1),
    "Shift-Tab": goToNextCell(-1),
  }),
  keymap(baseKeymap),
];
