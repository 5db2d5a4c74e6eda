/** What a draft can hold: exactly what its Markdown can say. */

import { Schema, type DOMOutputSpec, type Node, type NodeSpec } from "prosemirror-model";
import { tableNodes } from "prosemirror-tables";

// Any other address could open a file or start a program.
const LIVE_ADDRESS = /^(https?:\/\/|mailto:)/i;

const block = (tag: string, content: string): NodeSpec => ({
  group: "block",
  content,
  parseDOM: [{ tag }],
  toDOM: () => [tag, 0],
});
const numberIn = (element: HTMLElement, name: string) =>
  /^\d{1,9}$/.test(element.getAttribute(name) ?? "") ? Number(element.getAttribute(name)) : null;
const numberOf = (node: Node, name: string) => node.attrs[name] as number | null;

export const schema = new Schema({
  nodes: {
    // `isJson` marks a reply that is data. It is shown, and saved, as one block of code.
    doc: { content: "block+", attrs: { isJson: { default: false } } },
    paragraph: block("p", "inline*"),
    heading: {
      group: "block",
      content: "text*",
      defining: true,
      attrs: { level: { default: 1 } },
      parseDOM: [1, 2, 3, 4, 5, 6].map((level) => ({ tag: `h${level}`, attrs: { level } })),
      toDOM: (node) => [`h${numberOf(node, "level") ?? 1}`, 0],
    },
    blockquote: { ...block("blockquote", "block+"), defining: true },
    code_block: {
      ...block("pre", "text*"),
      marks: "",
      code: true,
      defining: true,
      attrs: { params: { default: "" } },
      parseDOM: [{ tag: "pre", preserveWhitespace: "full" }],
    },
    horizontal_rule: { group: "block", parseDOM: [{ tag: "hr" }], toDOM: () => ["hr"] },
    bullet_list: block("ul", "list_item+"),
    ordered_list: {
      ...block("ol", "list_item+"),
      attrs: { order: { default: 1 } },
      parseDOM: [{ tag: "ol", getAttrs: (list) => ({ order: numberIn(list, "start") ?? 1 }) }],
      toDOM: (node) => ["ol", { start: numberOf(node, "order") }, 0],
    },
    list_item: {
      content: "block+",
      defining: true,
      // Set where a number does not follow from the last, as in "2027. That was the year."
      attrs: { value: { default: null } },
      parseDOM: [{ tag: "li", getAttrs: (item) => ({ value: numberIn(item, "value") }) }],
      toDOM: (node) => ["li", { value: numberOf(node, "value") }, 0],
    },
    ...tableNodes({
      tableGroup: "block",
      cellContent: "paragraph+",
      cellAttributes: {
        align: {
          default: null,
          getFromDOM: (cell) => cell.dataset.align ?? null,
          setDOMAttr: (value, attributes) => (attributes["data-align"] = value),
        },
      },
    }),
    text: { group: "inline" },
    hard_break: {
      group: "inline",
      inline: true,
      selectable: false,
      linebreakReplacement: true,
      leafText: () => "\n",
      parseDOM: [{ tag: "br" }],
      toDOM: () => ["br"],
    },
  },
  marks: {
    link: {
      attrs: { href: {}, title: { default: null } },
      inclusive: false,
      parseDOM: [
        {
          tag: "a[href]",
          getAttrs(link) {
            const href = link.getAttribute("href") ?? "";
            return LIVE_ADDRESS.test(href) && { href };
          },
        },
      ],
      toDOM(mark): DOMOutputSpec {
        const href = mark.attrs.href as string;
        const live = { href, target: "_blank", rel: "noopener noreferrer" };
        return ["a", { title: href, ...(LIVE_ADDRESS.test(href) && live) }];
      },
    },
    strong: { parseDOM: [{ tag: "strong" }, { tag: "b" }], toDOM: () => ["strong"] },
    em: { parseDOM: [{ tag: "em" }, { tag: "i" }], toDOM: () => ["em"] },
    strike: { parseDOM: [{ tag: "s" }, { tag: "strike" }], toDOM: () => ["s"] },
    code: { code: true, parseDOM: [{ tag: "code" }], toDOM: () => ["code"] },
  },
});

export const isLiveAddress = (address: string): boolean => LIVE_ADDRESS.test(address);

/** Plain text as a document, with a paragraph for each line. */
export function paragraphsOf(text: string): Node {
  const paragraph = (line: string) => schema.node("paragraph", null, line ? schema.text(line) : []);
  return schema.node("doc", null, text.split(/[\r\n]+/).map(paragraph));
}
