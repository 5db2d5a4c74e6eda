/** The page of one story. */

import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { forgetFormOf } from "../form/entries";
import { links } from "../lib/address";
import { api, ofStory } from "../lib/api";
import { useAction, useLoad } from "../lib/hooks";
import { answer, server } from "../lib/server";
import { storage } from "../lib/session";
import { forgetStory } from "../stories/forgetting";
import { RichText } from "../text/RichText";
import { Toolbar } from "../text/Toolbar";
import { ask } from "../ui/dialogs";
import { Facts, Mount, Page, Paper, PendingPage } from "../ui/layout";
import { ErrorNotice } from "../ui/notices";
import { moment, translator } from "../words";
import { recipeName } from "../words/names";
import { Checks, Summary } from "./Checks";
import { Desk, fetchOpening, type Opening } from "./desk";
import { ExportMenu } from "./Export";
import { Length } from "./Length";
import { RunNotices, SaveState, SavingNotices } from "./notices";
import { SignOff } from "./review";
import { Revise } from "./Revise";
import { SourcePane } from "./SourcePane";
import { Versions } from "./Versions";
import { Writing } from "./Writing";

const t = translator({
  story: ["Story", "原稿"],
  reuse: ["Use these sources again", "同じ資料で作り直す"],
  deleteTitle: ["Delete this story", "この原稿を削除"],
  deleteAsk: [
    "This deletes the story for everyone, with all its versions and prompts. Uploaded files stay, under Sources. It cannot be undone.",
    "すべての版とプロンプトとともに削除し、ほかの人も見られなくなります。アップロードしたファイルは「資料」に残ります。元には戻せません。",
  ],
});

export function DeskPage({ id }: { id: string }) {
  const opening = useLoad(() => fetchOpening(id));
  if (!opening.data) return <PendingPage title={t("story")} on={opening} />;
  return (
    <Page title={t("story")} class="desk">
      <OpenDesk opening={opening.data} />
    </Page>
  );
}

/** A run's address leads to its story. */
export function RunPage({ id }: { id: string }) {
  const found = useLoad(async () => location.replace(links.story((await api.run(id)).story_id)));
  return <PendingPage title={t("story")} on={found} />;
}

function OpenDesk({ opening }: { opening: Opening }) {
  const [desk] = useState(() => new Desk(opening));
  useLayoutEffect(() => () => desk.close(), []);
  const [message, tell] = useState<ComponentChild>(null);
  const { run, recipe, isEditable } = desk;
  const [view, runId] = [desk.view.value, desk.story.run_id];
  // The run that wrote the text, with its prompt and its candidates.
  const written = useLoad(async () => (runId ? api.run(runId) : null), [runId]).data;
  useEffect(() => {
    if (run?.status === "succeeded") forgetFormOf(storage.value, run.id);
  }, [run?.status]);

  return (
    <>
      <DeskHeading desk={desk} />
      <div class="desk-columns">
        <div class="work">
          <RunNotices desk={desk} />
          <SavingNotices desk={desk} />
          {message}
          <Paper
            titles={{ draft: t("draft"), versions: t("versions") }}
            chosen={view}
            onChoose={(name) => (desk.view.value = name)}
            beside={
              isEditable && (
                <>
                  <SaveState desk={desk} />
                  <Length desk={desk} />
                  <ExportMenu desk={desk} tell={tell} />
                  {view === "draft" && <Toolbar editor={desk.editor} />}
                </>
              )
            }
          >
            {/* These two are hidden and not removed, which would end the stream and Undo. */}
            <div hidden={view !== "draft"}>
              <Mount element={desk.editor.element} class="leaf" hidden={!isEditable} />
              {run && desk.isWriting && (
                <Writing
                  key={run.id}
                  run={run}
                  lang={recipe.language}
                  onEnd={(ended) => desk.runEnded(ended)}
                />
              )}
              {!isEditable && !desk.isWriting && (
                <div class="leaf">
                  <RichText text={run?.output ?? ""} lang={recipe.language} />
                </div>
              )}
            </div>
            {view === "versions" && <Versions desk={desk} run={written} />}
          </Paper>
        </div>
        <div class="side">
          <Checks desk={desk} run={written} />
          <SourcePane desk={desk} />
        </div>
        <div class="asking" hidden={!isEditable}>
          <Revise desk={desk} />
        </div>
      </div>
    </>
  );
}

function DeskHeading({ desk }: { desk: Desk }) {
  const [{ story, recipe }, action] = [desk, useAction()];
  async function erase() {
    if (!(await ask({ title: t("deleteTitle"), body: t("deleteAsk"), choices: [t("deleteNow")] })))
      return;
    await answer(server.DELETE("/v1/stories/{story_id}", ofStory(story.id)));
    desk.close(true);
    forgetStory(story.id, desk.runs.value);
    location.replace("#/stories");
  }
  const reuse = story.version > 0 && !recipe.id.startsWith("_") && (
    <a href={links.form(recipe.id, story.id)}>{t("reuse")}</a>
  );
  const deleting = (
    <button type="button" class="link" onClick={() => action.run(erase)}>
      {t("delete")}
    </button>
  );
  return (
    <header class="heading">
      <div>
        <h1 lang={recipe.title ? (recipe.language ?? undefined) : undefined}>
          {recipeName(recipe.id, recipe)}
        </h1>
        <Facts of={[moment(story.created_at), reuse, deleting]} />
        <ErrorNotice error={action.error} />
      </div>
      {desk.isEditable && <Summary desk={desk} />}
      {desk.isEditable && <SignOff desk={desk} />}
    </header>
  );
}
