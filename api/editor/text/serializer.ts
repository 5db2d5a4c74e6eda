/** Spells one block in Markdown, with no more backslashes than it needs. */

import { defaultMarkdownSerializer, MarkdownSerializer } from "prosemirror-markdown";
import { Fragment, type Node } from "prosemirror-model";
import { TableMap } from "prosemirror-tables";
import { read } from "./reading";
import { schema } from "./schema";

type Escape = (text: string, opensLine: boolean) => string;

const escapeOpening: Escape = (text, opensLine) =>
  opensLine
    ? text
        .replace(/^(\s*)([-+*>#=|:]|[~`_](?=[~`_]))/, "$1\\$2")
        .replace(/^(\s*\d+)([.)](\s|$))/, "$1\\$2")
    : text;
const escapeAll: Escape = (text, opensLine) =>
  escapeOpening(text.replace(/[`*\\~[\]_]|&(?=#?\w+;)|#(?=\s*$)/g, "\\$&"), opensLine);

const RULES: Record<string, string> = { left: ":--", center: ":-:", right: "--:" };
const emphasis = (mark: string) => ({
  open: mark,
  close: mark,
  mixable: true,
  expelEnclosingWhitespace: true,
});

function newSerializer(escape: Escape): (block: Node) => string {
  const { nodes, marks } = defaultMarkdownSerializer;
  const spell = (block: Node) =>
    serializer.serialize(schema.node("doc", null, block), { tightLists: true });
  const serializer: MarkdownSerializer = new MarkdownSerializer(
    {
      ...nodes,
      // An empty one would end its list item.
      paragraph(state, paragraph) {
        if (!lettersOf(paragraph)) return;
        state.renderInline(paragraph);
        state.closeBlock(paragraph);
      },
      bullet_list: (state, list) => state.renderList(list, "  ", () => "- "),
      ordered_list(state, list) {
        let number = (list.attrs.order as number) - 1;
        const markers = list.children.map(
          (item) => `${(number = (item.attrs.value as number | null) ?? number + 1)}. `,
        );
        const indent = " ".repeat(Math.max(...markers.map((each) => each.length)));
        state.renderList(list, indent, (index) => markers[index] ?? "");
      },
      table(state, table) {
        state.text(tableLines(table, spell).join("\n"), false);
        state.closeBlock(table);
      },
      // An empty line would end the paragraph.
      hard_break(state, _, parent, index) {
        const [before, after] = [parent.maybeChild(index - 1), parent.children.slice(index)];
        if (before?.text?.trim() && after.some((each) => each.text?.trim())) state.write("\n");
      },
      text(state, { text = "" }, parent, index) {
        state.text(escape(text, !parent.maybeChild(index - 1)?.isText), false);
      },
    },
    {
      ...marks,
      strike: emphasis("~~"),
      link: {
        mixable: true,
        open: "[",
        close(_, { attrs }) {
          const href = (attrs.href as string).replace(/[()\\]/g, "\\$&").replace(/\s/g, "%20");
          return `](${href}${attrs.title ? ` ${JSON.stringify(attrs.title)}` : ""})`;
        },
      },
    },
  );
  return spell;
}

/** Markdown has no merged cells, so the places that one covers are left empty. */
function tableLines(table: Node, spell: (block: Node) => string): string[] {
  const { map, width, height } = TableMap.get(table);
  const cells = map.map((at, index) => (at && map.indexOf(at) === index ? table.nodeAt(at) : null));
  const line = (parts: string[]) => `| ${parts.join(" | ")} |`;
  const words = (cell: Node | null) =>
    (cell?.children ?? []).map(spell).join(" ").replace(/\n/g, " ").replace(/\|/g, "\\|");
  const [header = "", ...rows] = Array.from({ length: height }, (_, row) =>
    line(cells.slice(row * width, (row + 1) * width).map(words)),
  );
  const rule = cells.slice(0, width).map((cell) => RULES[cell?.attrs.align as string] ?? "---");
  return [header, line(rule), ...rows];
}

const sparing = [(text: string) => text, escapeOpening].map(newSerializer);
const thorough = newSerializer(escapeAll);

export function markdownOf(block: Node): string {
  const wanted = shapeOf(block);
  for (const spell of sparing) {
    const text = spell(block);
    if (shapeOf(read(text).doc) === wanted) return text;
  }
  // Markdown cannot say every emphasis, such as **"this"**one. The words matter more.
  const text = thorough(block);
  return lettersOf(read(text).doc) === lettersOf(block) ? text : thorough(withoutEmphasis(block));
}

export const lettersOf = (node: Node): string => node.textContent.replace(/\s/g, "");

/** Equal for two nodes that differ only in white space and empty paragraphs. */
export function shapeOf(node: Node): string {
  let inside = node.children.map(shapeOf).join("");
  if (node.isText) {
    const marks = node.marks.map((mark) => JSON.stringify(mark.toJSON())).join("");
    return marks ? node.textContent.replace(/\S/g, (letter) => letter + marks) : node.textContent;
  }
  if (node.type === schema.nodes.hard_break) return "\n";
  if (node.isTextblock) inside = inside.replace(/\s+/g, " ").trim();
  if (node.type === schema.nodes.doc || (node.type === schema.nodes.paragraph && !inside)) {
    return inside;
  }
  return `\0${node.type.name}${JSON.stringify(node.attrs)}${inside}\0`;
}

function withoutEmphasis(node: Node): Node {
  if (node.isInline) return node.mark(node.marks.filter(({ type }) => type === schema.marks.link));
  return node.copy(Fragment.fromArray(node.children.map(withoutEmphasis)));
}
