/** Shows the edits that could not be sent, so that the user can decide what becomes of them. */

import { useState } from "preact/hooks";
import { go, links } from "../lib/address";
import { useAction } from "../lib/hooks";
import { headline } from "../lib/plain";
import { answer, server } from "../lib/server";
import { ownName, storage } from "../lib/session";
import { RichText } from "../text/RichText";
import { askToDiscard, Dialog } from "../ui/dialogs";
import { ErrorNotice, Notice } from "../ui/notices";
import { errorAdvice, translator } from "../words";
import { SaveHere } from "./Export";
import { heldKeys, unsavedEdits, type UnsavedEdit } from "./unsaved";

const t = translator({
  waiting: [
    "Some edits are only in this browser. They are sent when the server can be reached.",
    "このブラウザーにだけある編集があります。サーバーにつながると送信します。",
  ],
  stuck: [
    "Some edits are only in this browser, and the server cannot take them.",
    "このブラウザーにだけある編集があり、サーバーに保存できません。",
  ],
  read: ["Read: {title}", "開く：{title}"],
  yourText: ["Your edited text", "編集した原稿"],
  keep: ["Keep it as a new story", "新しい原稿として保存"],
});

export function Leftovers() {
  const [shown, setShown] = useState<string>();
  const left = unsavedEdits(storage.value).filter(
    ([key, edit]) => edit.problem && !heldKeys.has(key),
  );
  const opened = left.find(([key]) => key === shown);
  if (!left.length) return null;
  const isWaiting = left.every(([, edit]) => edit.problem === "offline");
  return (
    <>
      <Notice tone="warning" text={t(isWaiting ? "waiting" : "stuck")}>
        {left.map(([key, { text }]) => (
          <button key={key} type="button" onClick={() => setShown(key)}>
            {t("read", { title: headline(text).slice(0, 40) || t("untitled") })}
          </button>
        ))}
      </Notice>
      {opened && (
        <Leftover place={opened[0]} edit={opened[1]} onClose={() => setShown(undefined)} />
      )}
    </>
  );
}

function Leftover({
  place,
  edit,
  onClose,
}: {
  place: string;
  edit: UnsavedEdit;
  onClose: () => void;
}) {
  const action = useAction();
  async function keep() {
    const story = await answer(
      server.POST("/v1/stories", { body: { text: edit.text, name: ownName() } }),
    );
    storage.value.save(place, null);
    go(links.story(story.id));
  }
  async function discard() {
    if (await askToDiscard()) storage.value.save(place, null);
  }
  return (
    <Dialog title={t("yourText")} onClose={onClose} isWide>
      <p class="hint">{errorAdvice(edit.problem ?? "")}</p>
      <ErrorNotice error={action.error} />
      <div class="actions">
        <SaveHere text={edit.text} />
        {edit.problem !== "offline" && (
          <button type="button" onClick={() => action.run(keep)}>
            {t("keep")}
          </button>
        )}
        <button type="button" class="danger" onClick={() => void discard()}>
          {t("discard")}
        </button>
      </div>
      <RichText text={edit.text} />
    </Dialog>
  );
}
