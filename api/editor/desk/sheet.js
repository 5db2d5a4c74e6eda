/**
 * The draft's text. It is a plain text area, so undo, input methods and screen readers work as
 * they do anywhere. Its marks are drawn on a copy of the text behind it.
 */

import { h } from "../lib/dom.js";
import { t } from "../words/index.js";
import { backdrop } from "./backdrop.js";
import { isDrawn } from "./marks.js";

const HEADING = /^#{1,6}[ \t　].*/gm;
const CARET_KEYS = /^(Arrow|Home|End|Page)/;

/**
 * @param {string | null} lang
 * @param {{onInput?: (isComposing: boolean) => void, onCaret?: (place: number) => void}} [listeners]
 *   Without `onInput` the text cannot be edited.
 */
export function draftSheet(lang, { onInput, onCaret } = {}) {
  const behind = backdrop();
  const area = h("textarea", {
    "aria-label": t("draft"),
    readonly: !onInput,
    placeholder: onInput && t("emptyDraft"),
    // Some browsers send what they spell-check to a service of their own.
    spellcheck: "false",
    oninput: (event) => onInput(event.isComposing),
    oncompositionend: () => onInput?.(false),
    onclick: () => onCaret?.(area.selectionStart),
    onkeyup: (event) =>
      CARET_KEYS.test(event.key) && !event.isComposing && onCaret?.(area.selectionStart),
  });

  return {
    element: h("div", { class: "sheet copy", lang }, behind.element, area),
    text: () => area.value,

    setText(text) {
      const { selectionStart, selectionEnd } = area;
      area.value = text;
      area.setSelectionRange(selectionStart, selectionEnd);
    },

    /**
     * @param {import("./marks.js").Mark[]} [marks]
     * @param {import("./marks.js").Mark} [chosen]
     */
    paint(marks = [], chosen = undefined) {
      const layers = [
        ...Array.from(area.value.matchAll(HEADING), ({ 0: line, index }) => [
          index,
          index + line.length,
          "heading",
        ]),
        ...marks.filter(isDrawn).map((mark) => [...mark.range, mark.tone]),
        ...(chosen?.range ? [[...chosen.range, "chosen"]] : []),
        ...(chosen?.range && chosen.tone === "supported" ? [[...chosen.range, "sentence"]] : []),
      ];
      behind.draw(area.value, layers);
    },

    revealChosen: () =>
      behind.element.querySelector(".chosen")?.scrollIntoView({ block: "nearest" }),

    /** As if typed, so that it can be undone. Only `execCommand` does that. */
    replace([start, end], text) {
      area.focus({ preventScroll: true });
      area.setSelectionRange(start, end);
      if (document.execCommand(text ? "insertText" : "delete", false, text)) return;
      area.setRangeText(text, start, end, "end");
      onInput(false);
    },
  };
}
