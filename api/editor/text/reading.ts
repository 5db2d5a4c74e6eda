/** Reads Markdown into a document, and remembers where each block and letter came from. */

import type { Token } from "markdown-it/index.js";
import { MarkdownParser } from "prosemirror-markdown";
import type { Node } from "prosemirror-model";
import { newTokenizer } from "./dialect";
import { schema } from "./schema";

export interface Reading {
  text: string;
  doc: Node;
  /** The start and end in `text` of each of the document's children. */
  blocks: [number, number][];
  /** The place in `text` of each letter of the document. White space is no letter. */
  places: number[];
}
type Origins = Omit<Reading, "doc">;

const LINK_END = /\]\((?:<[^>]*>|\\.|[^()\\]|\((?:\\.|[^()\\])*\))*\)/y;
const SPACE = /\s/;

const tokenizer = newTokenizer();
// Before the tokens are joined, while an escape still shows how it was spelt.
tokenizer.core.ruler.before("text_join", "origins", (state) => {
  findOrigins(state.tokens, state.env as Origins);
});
tokenizer.core.ruler.push("numbers", ({ tokens }) => {
  const last: (number | undefined)[] = [];
  for (const token of tokens) {
    if (token.type === "ordered_list_open") last.push(undefined);
    else if (token.type === "ordered_list_close") last.pop();
    else if (token.type === "list_item_open" && token.info) {
      const [number, before] = [Number(token.info), last.pop()];
      if (before !== undefined && ![0, 1].includes(number - before)) token.meta = number;
      last.push(number);
    }
  }
});
tokenizer.core.ruler.push("cell_paragraphs", (state) => {
  state.tokens = state.tokens.flatMap((token) => {
    if (!["th", "td"].includes(token.tag)) return [token];
    return token.nesting === 1
      ? [token, new state.Token("paragraph_open", "p", 1)]
      : [new state.Token("paragraph_close", "p", -1), token];
  });
});

const alignment = (cell: Token) => ({ align: cell.attrGet("style")?.split(":")[1] ?? null });
const parser = new MarkdownParser(schema, tokenizer, {
  paragraph: { block: "paragraph" },
  heading: { block: "heading", getAttrs: ({ tag }) => ({ level: Number(tag.slice(1)) }) },
  blockquote: { block: "blockquote" },
  fence: { block: "code_block", getAttrs: ({ info }) => ({ params: info }) },
  hr: { node: "horizontal_rule" },
  bullet_list: { block: "bullet_list" },
  ordered_list: {
    block: "ordered_list",
    getAttrs: (list) => ({ order: Number(list.attrGet("start") ?? 1) }),
  },
  list_item: { block: "list_item", getAttrs: (item) => ({ value: item.meta as number | null }) },
  table: { block: "table" },
  thead: { ignore: true },
  tbody: { ignore: true },
  tr: { block: "table_row" },
  th: { block: "table_header", getAttrs: alignment },
  td: { block: "table_cell", getAttrs: alignment },
  softbreak: { node: "hard_break" },
  hardbreak: { node: "hard_break" },
  link: {
    mark: "link",
    getAttrs: (link) => ({ href: link.attrGet("href"), title: link.attrGet("title") }),
  },
  strong: { mark: "strong" },
  em: { mark: "em" },
  s: { mark: "strike" },
  code_inline: { mark: "code" },
});
// A heading has one line. The parser would drop one that was underlined after two.
tokenizer.core.ruler.push("heading_lines", ({ tokens }) => {
  tokens.forEach((token, index) => {
    if (token.type !== "heading_open") return;
    for (const each of tokens[index + 1]?.children ?? []) {
      if (each.type.endsWith("break")) Object.assign(each, { type: "text", content: " " });
    }
  });
});

export function read(text: string): Reading {
  const origins: Origins = { text, blocks: [], places: [] };
  if (!isJson(text)) return { doc: parser.parse(text, origins), ...origins };
  const code = schema.nodes.code_block.create(null, schema.text(text));
  const places = Array.from(text.matchAll(/\S/g), ({ index }) => index);
  return { text, doc: schema.node("doc", { isJson: true }, code), blocks: [], places };
}

function isJson(text: string): boolean {
  try {
    return /^\s*[[{]/.test(text) && typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

/** The parser tells only lines. Within them, the letters stand in order among the marks. */
function findOrigins(tokens: Token[], { text, blocks, places }: Origins): void {
  const lines = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  const startOf = (line: number) => lines[line] ?? text.length;
  let at = 0;
  const moveTo = (words: string) => (at = Math.max(at, text.indexOf(words, at)));

  function addLetters(letters: string): void {
    for (const letter of letters.split("")) {
      if (SPACE.test(letter)) continue;
      places.push(moveTo(letter));
      at += 1;
    }
  }

  function addInline({ type, content, markup }: Token): void {
    if (type === "text_special") {
      moveTo(markup);
      const place = at + Number(markup.startsWith("\\"));
      places.push(...Array.from(content.matchAll(/\S/g), () => place));
      at += markup.length;
    } else if (type === "link_close") {
      LINK_END.lastIndex = moveTo("](");
      at += LINK_END.exec(text)?.[0].length ?? 0;
    } else addLetters(content);
  }

  for (const token of tokens) {
    if (token.map) {
      const [start, end] = token.map.map(startOf) as [number, number];
      if (token.level === 0) {
        blocks.push([start, start + text.slice(start, end).replace(/[\r\n]+$/, "").length]);
      }
      at = Math.max(at, token.type === "fence" ? startOf(token.map[0] + 1) : start);
    }
    if (token.type === "list_item_open") {
      const marker = token.info + token.markup;
      at = moveTo(marker) + marker.length;
    } else if (token.type === "fence") addLetters(token.content);
    else token.children?.forEach(addInline);
  }
}

/** The position in a document of each of its letters. */
export function letterPositions(doc: Node): number[] {
  const positions: number[] = [];
  doc.descendants((node, position) => {
    for (const { index } of node.text?.matchAll(/\S/g) ?? []) positions.push(position + index);
  });
  return positions;
}
