/** The menu that downloads or copies the text as it stands. */

import type { ComponentChild } from "preact";
import { ofStory } from "../lib/api";
import { useAction } from "../lib/hooks";
import { headline } from "../lib/plain";
import { download, saveFile, server } from "../lib/server";
import { htmlOf, wordsOf } from "../text/RichText";
import { Menu } from "../ui/dialogs";
import { ErrorNotice, Notice } from "../ui/notices";
import { translator } from "../words";
import type { Desk } from "./desk";

const t = translator({
  export: ["Export", "書き出す"],
  docx: ["Word", "Word"],
  md: ["Markdown", "Markdown"],
  txt: ["Plain text", "テキスト"],
  html: ["Web page", "ウェブページ"],
  factSheet: ["Fact sheet", "確認表"],
  copy: ["Copy the text", "本文をコピー"],
  copied: ["Copied.", "コピーしました。"],
  copyFailed: [
    "The browser refused. Select the text and copy it.",
    "コピーできません。本文を選択してコピーしてください。",
  ],
  saveHere: ["Save as Markdown from this browser", "ブラウザーからMarkdownで保存"],
});

export function ExportMenu({
  desk,
  tell,
}: {
  desk: Desk;
  tell: (message: ComponentChild) => void;
}) {
  const action = useAction();
  const { path } = ofStory(desk.story.id).params;

  async function fetchFile(route: "export" | "fact-sheet", format: "docx" | "md" | "txt" | "html") {
    tell(null);
    try {
      await desk.saver.save();
      const params = { path, query: { format } };
      await download(server.GET(`/v1/stories/{story_id}/${route}`, { params, parseAs: "blob" }));
    } catch (error) {
      const text = desk.editor.snapshot().text;
      tell(
        <ErrorNotice error={error}>
          <SaveHere text={text} />
        </ErrorNotice>,
      );
    }
  }

  async function copy() {
    const { text } = desk.editor.snapshot();
    const forms = Object.entries({ "text/plain": wordsOf(text), "text/html": htmlOf(text) });
    const blobs = forms.map(([type, content]) => [type, new Blob([content], { type })] as const);
    try {
      await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
      tell(<Notice tone="info" text={t("copied")} />);
    } catch {
      tell(<Notice tone="error" text={t("copyFailed")} />);
    }
  }

  return (
    <Menu label={t("export")}>
      {(["docx", "md", "txt", "html"] as const).map((format) => (
        <button
          key={format}
          type="button"
          onClick={() => action.run(() => fetchFile("export", format))}
        >
          {t(format)} <small>.{format}</small>
        </button>
      ))}
      <hr />
      {(["docx", "html"] as const).map((format) => (
        <button
          key={format}
          type="button"
          onClick={() => action.run(() => fetchFile("fact-sheet", format))}
        >
          {t("factSheet")} <small>.{format}</small>
        </button>
      ))}
      <hr />
      <button type="button" onClick={() => void copy()}>
        {t("copy")}
      </button>
    </Menu>
  );
}

/** A way out that needs no server. */
export function SaveHere({ text }: { text: string }) {
  const save = () =>
    saveFile(
      new Blob([text], { type: "text/markdown" }),
      `${headline(text).slice(0, 60) || t("draft")}.md`,
    );
  return (
    <button type="button" onClick={save}>
      {t("saveHere")}
    </button>
  );
}
