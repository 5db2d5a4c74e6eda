/** What the desk says about saving, and about how the last run ended. */

import { links } from "../lib/address";
import { useAction } from "../lib/hooks";
import { isPassing } from "../lib/server";
import { storage } from "../lib/session";
import { RichText, wordsOf } from "../text/RichText";
import { Diff } from "../ui/Diff";
import { ErrorNotice, Notice, Warnings } from "../ui/notices";
import { time, translator } from "../words";
import type { Desk } from "./desk";
import { SaveHere } from "./Export";
import { setAsideKey } from "./unsaved";

const t = translator({
  "state.saved": ["Saved", "保存済み"],
  "state.unsaved": ["Saving…", "保存中…"],
  "state.saving": ["Saving…", "保存中…"],
  "state.failed": ["Not saved", "未保存"],
  "state.conflict": ["Not saved", "未保存"],
  offline: [
    "The server cannot be reached. Your edits are kept in this browser, and are saved as soon as it is back.",
    "サーバーに接続できません。編集はこのブラウザーに残っており、つながり次第保存します。",
  ],
  conflict: [
    "The same paragraph was changed elsewhere at {time}. Choose the text to go on with. The other is kept as a version.",
    "同じ段落が{time}に別の場所で変更されました。どちらで続けるか選んでください。もう一方も版として残ります。",
  ],
  conflictCaption: [
    "Struck out: only in the other text. Underlined: only in yours.",
    "取り消し線は相手の原稿だけに、下線は自分の原稿だけにある部分です。",
  ],
  savedBy: ["Saved by {name}", "{name}が保存"],
  mine: ["Go on with mine", "自分の原稿で続ける"],
  theirs: ["Go on with the other", "相手の原稿で続ける"],
  joined: [
    "Changes that were made elsewhere at {time} have been joined with yours.",
    "{time}に別の場所で行われた変更を取り込みました。",
  ],
  setAside: [
    "This browser had edits that did not fit the newer text. They are kept as a version.",
    "このブラウザーにあった編集は、新しい原稿と合わないため、版として残しました。",
  ],
  seeVersions: ["See the versions", "版を見る"],
  stopped: [
    "This draft was stopped, so it may be unfinished.",
    "中止したため、途中で終わっている可能性があります。",
  ],
  revisionStopped: [
    "The revision was stopped. Your text is unchanged.",
    "修正を中止しました。原稿は変わっていません。",
  ],
  partial: ["What the model had written", "モデルが途中まで書いた文章"],
  cutOff: [
    "This text goes on from a draft that the model did not finish. The checks cannot tell what is missing.",
    "モデルが書き終えなかった下書きをもとにしています。抜けている内容は照合では分かりません。",
  ],
  backToForm: ["Back to the form", "入力画面に戻る"],
  editAnyway: ["Edit the unfinished text", "途中の文章を編集する"],
});

export function SaveState({ desk }: { desk: Desk }) {
  const state = desk.saver.state.value;
  return <span class={`save-state ${state}`}>{t(`state.${state}`)}</span>;
}

export function SavingNotices({ desk }: { desk: Desk }) {
  const { saver } = desk;
  const [error, theirs, joined, action] = [
    saver.error.value,
    saver.theirs.value,
    saver.joined.value,
    useAction(),
  ];
  const [asideKey] = storage.value.followKeys(setAsideKey(desk.story.id));
  const button = (label: string, onClick: () => void) => (
    <button type="button" onClick={onClick}>
      {label}
    </button>
  );
  const seeVersions = (dismiss: () => void) => [
    button(t("seeVersions"), () => {
      dismiss();
      desk.view.value = "versions";
    }),
    button(t("close"), dismiss),
  ];
  return (
    <>
      {isPassing(error) ? (
        <Notice tone="warning" text={t("offline")}>
          <SaveHere text={saver.text.value} />
        </Notice>
      ) : (
        !!error && (
          <ErrorNotice error={error}>
            {button(t("retry"), () => void saver.save().catch(() => undefined))}
            <SaveHere text={saver.text.value} />
          </ErrorNotice>
        )
      )}
      {theirs && (
        <Notice
          tone="error"
          text={t("conflict", { time: time(theirs.updated_at) })}
          detail={theirs.edited?.name && t("savedBy", { name: theirs.edited.name })}
        >
          <Diff
            before={wordsOf(theirs.text)}
            after={wordsOf(saver.text.value)}
            caption={t("conflictCaption")}
          />
          {(["mine", "theirs"] as const).map((kept) =>
            button(t(kept), () => action.run(() => saver.resolve(kept))),
          )}
          <ErrorNotice error={action.error} />
        </Notice>
      )}
      {joined && (
        <Notice tone="info" text={t("joined", { time: time(joined.updated_at) })}>
          {seeVersions(() => (saver.joined.value = null))}
        </Notice>
      )}
      {asideKey && (
        <Notice tone="info" text={t("setAside")}>
          {seeVersions(() => storage.value.save(asideKey, null))}
        </Notice>
      )}
    </>
  );
}

export function RunNotices({ desk }: { desk: Desk }) {
  const [{ run, story, recipe }, action] = [desk, useAction()];
  if (!run || desk.isWriting) return null;
  const isLast = story.version === run.base_version;
  const isAboutThisText =
    isLast || run.id === story.run_id || (run.story_version ?? 0) > story.version;
  const ways = story.version ? (
    run.output && (
      <details>
        <summary>{t("partial")}</summary>
        <RichText text={run.output} lang={recipe.language} />
      </details>
    )
  ) : (
    <>
      {!recipe.id.startsWith("_") && (
        <a class="button" href={links.form(recipe.id, run.id)}>
          {t("backToForm")}
        </a>
      )}
      {run.output && (
        <button type="button" onClick={() => action.run(() => desk.saver.restore(run.output))}>
          {t("editAnyway")}
        </button>
      )}
    </>
  );
  return (
    <>
      {/* A save that failed is tried again by itself, and then the story has its version. */}
      {story.version === 0 && <ErrorNotice error={action.error} />}
      {isLast && <ErrorNotice error={run.error}>{ways}</ErrorNotice>}
      {isLast && run.status === "cancelled" && !run.error && (
        <Notice tone="warning" text={t(story.version ? "revisionStopped" : "stopped")}>
          {ways}
        </Notice>
      )}
      {story.version > 0 && desk.isCutOff && <Notice tone="warning" text={t("cutOff")} />}
      {isAboutThisText && <Warnings of={run.warnings} />}
    </>
  );
}
