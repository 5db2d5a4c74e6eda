/** Markdown as the exports read it. It mirrors recipe_engine/export/markdown.py. */

import MarkdownIt from "markdown-it";

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303fー・！-｠]/u;
const WIDE_HEADING = /^([ >]*#{1,6})\u3000/;

export function newTokenizer(): MarkdownIt {
  const markdown = new MarkdownIt().disable(["image", "reference", "autolink", "code"]);
  // The schema decides which addresses are live.
  markdown.validateLink = () => true;
  markdown.normalizeLink = (address) => address;

  // A Japanese keyboard types a wide space after the # of a heading.
  markdown.core.ruler.before("block", "wide_headings", (state) => {
    let isInFence = false;
    const lines = state.src.split("\n").map((line) => {
      if (/^\s*(```|~~~)/.test(line)) isInFence = !isInFence;
      return isInFence ? line : line.replace(WIDE_HEADING, "$1 ");
    });
    state.src = lines.join("\n");
  });

  // A table with a row that is longer than its header would lose cells, so it stays text.
  const table = new MarkdownIt("zero").enable("table").block.ruler.getRules("")[0];
  markdown.block.ruler.at(
    "table",
    (state, start, end, silent) => {
      if (!table?.(state, start, end, true)) return false;
      const cells = [];
      for (let line = start; line < end && !state.isEmpty(line); line++) {
        const text = state.src.slice(state.bMarks[line], state.eMarks[line]).trim();
        cells.push(text.replace(/^\|+|\|+$/g, "").split(/(?<!\\)\|/).length);
      }
      return Math.max(...cells) === cells[0] && table(state, start, end, silent);
    },
    { alt: ["paragraph"] },
  );

  // Japanese lacks the spaces that CommonMark wants beside **「重要」**, and 5*3*2 is a product.
  markdown.inline.State = class extends markdown.inline.State {
    override scanDelims(start: number, canSplitWord: boolean) {
      const found = super.scanDelims(start, canSplitWord);
      const [before, after] = [this.src[start - 1] ?? " ", this.src[start + found.length] ?? " "];
      if (this.src[start] === "~") return found;
      if (found.length === 1 && /^\p{Nd}\p{Nd}$/u.test(before + after)) {
        return { ...found, can_open: false, can_close: false };
      }
      if (this.src[start] !== "*" || !WIDE.test(before + after)) return found;
      return { ...found, can_open: /\S/.test(after), can_close: /\S/.test(before) };
    }
  };
  return markdown;
}
