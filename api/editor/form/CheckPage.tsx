/** The form for a text of the user's own. It leads to the same desk, and no model writes. */

import { useLayoutEffect, useState } from "preact/hooks";
import { go, links } from "../lib/address";
import { api } from "../lib/api";
import { useAction } from "../lib/hooks";
import { once, server } from "../lib/server";
import { editJudge, ownName, storage } from "../lib/session";
import { useUnsent } from "../lib/unsent";
import { RichEditor } from "../text/editor";
import { Elsewhere } from "../ui/Elsewhere";
import { DropZone, FileButton, Form } from "../ui/forms";
import { Heading, Mount, Page } from "../ui/layout";
import { ErrorNotice, Loading, Notice, Warnings } from "../ui/notices";
import { translator } from "../words";
import { judgeName } from "../words/names";
import {
  BLANK,
  dropFiles,
  isRead,
  previewOf,
  sourcesOf,
  type Entries,
  type Update,
} from "./entries";
import { SourceSlot, UnreadNotice } from "./SourceSlot";

const t = translator({
  lead: [
    "Give an article and its sources. Each sentence, quote, number and name is checked against them, and no model rewrites it.",
    "記事と資料を入れると、文、引用、数字、固有名詞を資料と照合します。モデルは原稿を書き換えません。",
  ],
  article: ["Article", "記事"],
  articleHint: ["Paste it here, or open a file.", "ここに貼り付けるか、ファイルを開いてください。"],
  open: ["Open a file", "ファイルを開く"],
  noArticle: ["The article is empty.", "記事が入っていません。"],
  judgedBy: ["Judge: {judge}", "判定：{judge}"],
  check: ["Check it", "照合する"],
  checking: [
    "Checking. A long article can take a minute.",
    "照合中です。長い記事は1分ほどかかります。",
  ],
});

export function CheckPage() {
  const [unsent, action, opening] = [
    useUnsent<Entries>("form:_own-text"),
    useAction(),
    useAction(),
  ];
  const entries = unsent.value ?? BLANK;
  const update: Update = (change) => unsent.update((old) => change(old ?? BLANK));
  const [[isTried, setTried], [warnings, setWarnings]] = [useState(false), useState<string[]>([])];
  const keepArticle = () => update((old) => ({ ...old, article: editor.snapshot().text }));
  const [editor] = useState(
    (): RichEditor =>
      new RichEditor(entries.article ?? "", {
        label: t("article"),
        lang: null,
        onEdit: keepArticle,
      }),
  );
  useLayoutEffect(() => () => editor.destroy(), []);
  const slot = {
    label: t("sources"),
    description: null,
    required: true,
    evidence: true,
    time_codes: false,
  };

  async function open([file]: File[]) {
    if (!file) return;
    // It is read and not stored: as a source it would outlive its story, and could vouch for itself.
    const source = await api.upload(file, false);
    editor.setText([editor.snapshot().text, source.text].filter(Boolean).join("\n\n"));
    setWarnings(source.warnings);
    keepArticle();
  }

  async function send() {
    setTried(true);
    if (!isRead(entries) || !entries.article?.trim()) return;
    const body = {
      text: entries.article,
      sources: sourcesOf(entries, { sources: { source: slot } }),
      name: ownName(),
    };
    const story = await once("/stories", body, (header) =>
      server.POST("/v1/stories", { params: { header }, body }),
    );
    unsent.update((old) => (old === entries ? null : old));
    if (editor.element.isConnected) go(links.story(story.id));
  }

  const onFiles = (files: File[]) => opening.run(() => open(files));
  return (
    <Page title={t("checkOwn")} class="narrow">
      <Heading title={t("checkOwn")} lead={t("lead")} />
      <Form action={action} onSend={send} isCostly class="stack own-text">
        <Elsewhere
          unsent={unsent}
          preview={previewOf}
          onTakeUp={({ article = "" }) => editor.setText(article)}
          onDiscard={(old) => dropFiles(storage.value, old)}
        />
        <div class="field">
          <b>{t("article")}</b>
          <p class="hint">{t("articleHint")}</p>
          <DropZone onFiles={onFiles}>
            <Mount element={editor.element} />
            <div class="actions">
              <FileButton label={t("open")} onFiles={onFiles} />
              {opening.isBusy && <Loading />}
            </div>
          </DropZone>
          <ErrorNotice error={opening.error} />
          <Warnings of={warnings} />
        </div>
        <SourceSlot name="source" {...{ slot, entries, update }} />
        {isTried && <UnreadNotice entries={entries} />}
        {isTried && !entries.article?.trim() && <Notice tone="error" text={t("noArticle")} />}
        <ErrorNotice error={action.error} />
        <div class="actions">
          <button class="primary">{t("check")}</button>
          {action.isBusy ? (
            <Loading text={t("checking")} />
          ) : (
            <span class="hint">
              {editJudge.value && t("judgedBy", { judge: judgeName(editJudge.value) })}
            </span>
          )}
        </div>
      </Form>
    </Page>
  );
}
