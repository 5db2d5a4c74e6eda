/** CodeMirror, set up for recipes. It is large, so only an author's page loads this. */

import { autocompletion, completionKeymap, type CompletionContext } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { descriptionAt, keysAt, placeAfter, valuesAt } from "./hints";

interface Options {
  label: string;
  /** Puts the schema's English, and CodeMirror's own, into the reader's language. */
  phrases: Record<string, string>;
  onInput: (text: string) => void;
}

const theme = EditorView.theme({
  "&": { color: "var(--ink)", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.7" },
  ".cm-content": { minHeight: "18rem", padding: "0.75rem 0", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "none", color: "var(--muted)", paddingLeft: "0.5rem" },
  ".cm-tooltip, .cm-panels": {
    border: "1px solid var(--rule)",
    background: "var(--paper)",
    color: "var(--ink)",
  },
  ".cm-tooltip-hover, .cm-completionInfo": { padding: "0.4rem 0.6rem", fontFamily: "var(--sans)" },
  // Its own marks are pictures, which the page's policy forbids.
  ".cm-lintRange-error": {
    background: "var(--failed-wash)",
    textDecoration: "underline wavy var(--failed)",
  },
  ".cm-lint-marker-error": {
    content: "normal",
    marginTop: "0.3em",
    borderRadius: "50%",
    background: "var(--failed)",
    scale: "0.6",
  },
  ".cm-button, .cm-textfield": { background: "var(--paper)", color: "var(--ink)" },
});
const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--accent)", fontWeight: "600" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.string, color: "var(--passed)" },
]);

function complete({ state, pos, explicit }: CompletionContext) {
  const from =
    pos - (/\w*$/.exec(state.sliceDoc(state.doc.lineAt(pos).from, pos))?.[0].length ?? 0);
  const place = placeAfter(state.sliceDoc(0, from));
  if (!place || (from === pos && !explicit)) return null;
  const options = (place.isValue ? valuesAt : keysAt)(place.path).map(({ label, description }) => ({
    label,
    apply: place.isValue ? label : `${label}: `,
    info: description && state.phrase(description),
  }));
  return { from, options, validFor: /^\w*$/ };
}

const explanations = hoverTooltip(({ state }, pos) => {
  const word = state.wordAt(pos);
  const place =
    word &&
    state.sliceDoc(word.to, word.to + 1) === ":" &&
    placeAfter(state.sliceDoc(0, word.to + 1));
  const description = place && descriptionAt(place.path);
  if (!description) return null;
  const dom = Object.assign(document.createElement("div"), {
    textContent: state.phrase(description),
  });
  return { pos: word.from, end: word.to, create: () => ({ dom }) };
});

export class CodeEditor {
  readonly element = document.createElement("div");
  readonly #view: EditorView;

  constructor(text: string, { label, phrases, onInput }: Options) {
    // In a shadow root its styles need no <style> element, which the page's policy forbids.
    const root = this.element.attachShadow({ mode: "open" });
    this.#view = new EditorView({
      root,
      parent: root,
      doc: text,
      extensions: [
        [yaml(), syntaxHighlighting(colours), theme, lineNumbers(), lintGutter(), history()],
        [autocompletion({ override: [complete], icons: false }), explanations],
        keymap.of([
          ...completionKeymap,
          ...defaultKeymap,
          ...historyKeymap,
          ...searchKeymap,
          indentWithTab,
        ]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorState.phrases.of(phrases),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((each) => each.isUserEvent("loaded")))
            onInput(state.doc.toString());
        }),
      ],
    });
  }

  setText(insert: string): void {
    const { doc } = this.#view.state;
    if (insert === doc.toString()) return;
    this.#view.dispatch({ changes: { from: 0, to: doc.length, insert }, userEvent: "loaded" });
  }

  showProblems(problems: { line: number; message: string; cure: string }[]): void {
    const diagnostics = problems.map(({ line, message, cure }) => {
      const { from, to, text } = this.#line(line);
      return {
        from: from + text.length - text.trimStart().length,
        to,
        severity: "error" as const,
        message: `${message} ${cure}`,
      };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  goTo(line: number): void {
    const anchor = this.#line(line).from;
    this.#view.focus();
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }

  destroy(): void {
    this.#view.destroy();
  }

  #line(number: number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }
}
