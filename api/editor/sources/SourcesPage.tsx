/** What is stored of the workspace's sources, and the way to delete it. */

import { useState } from "preact/hooks";
import { links } from "../lib/address";
import { api, ofSource } from "../lib/api";
import { useAction, useLoad, usePages } from "../lib/hooks";
import { answer, server, type Schema } from "../lib/server";
import { forgetSource, forgetStory } from "../stories/forgetting";
import { ask, Dialog } from "../ui/dialogs";
import { Facts, Heading, LongText, Page } from "../ui/layout";
import { Empty, ErrorNotice, More, Pending, Warnings } from "../ui/notices";
import { day, moment, translator } from "../words";
import { sourceName } from "../words/names";
import { CorrectButton } from "./Correcting";
import { isBeingHeard, Transcribing } from "./Transcribing";

const t = translator({
  lead: [
    "The text of every file and paste, and the sound of every recording, that the server holds for your workspace.",
    "ワークスペースのためにサーバーが保存している、ファイルと貼り付けのテキスト、および録音の音声です。",
  ],
  none: ["No sources are stored", "保存している資料はありません"],
  noneAdvice: [
    "What you add to a story will be listed here.",
    "原稿に加えた資料がここに並びます。",
  ],
  usedBy: ["Used in {count} {story|stories}", "{count}本の原稿で使用"],
  expires: ["Unused, and removed on {day}", "未使用のため{day}に削除"],
  deleteNamed: ["Delete {name}…", "{name}を削除…"],
  deleteTitle: ["Delete “{name}”", "「{name}」を削除"],
  forEveryone: [
    "This is for everyone, and cannot be undone.",
    "ほかの人も使えなくなり、元には戻せません。",
  ],
  itsStories: [
    "These stories were made from it, and may hold its words. If they stay, they can no longer be checked or revised with it.",
    "次の原稿はこの資料から作られ、その文言を含むことがあります。残した場合、この資料での照合と修正はできなくなります。",
  ],
  andMore: ["and {count} more", "ほか{count}本"],
  sourceOnly: ["Delete only the source", "資料だけを削除"],
  withStories: ["Delete it and its {count} {story|stories}", "資料と{count}本の原稿を削除"],
});

type Stored = Schema["StoredSourceSummary"];

export function SourcesPage() {
  const pages = usePages((cursor) =>
    answer(server.GET("/v1/sources", { params: { query: { cursor } } })),
  );
  const [[opened, setOpened], action] = [useState<Stored>(), useAction()];

  async function erase(source: Stored) {
    const count = source.story_count;
    const withStories = t("withStories", { count });
    const choice = await ask({
      title: t("deleteTitle", { name: sourceName(source.name) }),
      body: <Consequences source={source} />,
      choices: count ? [t("sourceOnly"), withStories] : [t("deleteNow")],
    });
    if (!choice) return;
    const params = {
      ...ofSource(source.id).params,
      query: { with_stories: choice === withStories },
    };
    await answer(server.DELETE("/v1/sources/{source_id}", { params }));
    forgetSource(source.id);
    if (choice === withStories) for (const { id } of source.stories) forgetStory(id);
    pages.reload();
  }

  return (
    <Page title={t("sources")} class="narrow">
      <Heading title={t("sources")} lead={t("lead")} />
      <ErrorNotice error={action.error} />
      {pages.data?.data.length === 0 && <Empty title={t("none")} text={t("noneAdvice")} />}
      <ul class="rows">
        {pages.data?.data.map((source) => {
          const [name, count] = [sourceName(source.name), source.story_count];
          const use = source.expires_at
            ? t("expires", { day: day(source.expires_at) })
            : t("usedBy", { count });
          return (
            <li key={source.id}>
              <div>
                <button type="button" class="link title" onClick={() => setOpened(source)}>
                  {name}
                </button>
                <Facts of={[moment(source.created_at), use]} />
              </div>
              <button
                type="button"
                class="quiet"
                aria-label={t("deleteNamed", { name })}
                onClick={() => action.run(() => erase(source))}
              >
                {t("delete")}
              </button>
            </li>
          );
        })}
      </ul>
      <More of={pages} />
      {opened && <SourceDialog source={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}

function Consequences({ source }: { source: Stored }) {
  return (
    <>
      <p>{t("forEveryone")}</p>
      {source.story_count > 0 && <p>{t("itsStories")}</p>}
      <StoryLinks source={source} />
    </>
  );
}

function StoryLinks({ source: { stories, story_count: count } }: { source: Stored }) {
  return (
    <ul class="bulleted">
      {stories.map(({ id, title }) => (
        <li key={id}>
          <a href={links.story(id)}>{title || t("untitled")}</a>
        </li>
      ))}
      {count > stories.length && <li>{t("andMore", { count: count - stories.length })}</li>}
    </ul>
  );
}

function SourceDialog({ source, onClose }: { source: Stored; onClose: () => void }) {
  const [loaded, name] = [
    useLoad(() => api.source(source.id), [], { repeatWhile: isBeingHeard }),
    sourceName(source.name),
  ];
  return (
    <Dialog title={name} onClose={onClose} isWide>
      <StoryLinks source={source} />
      <Pending on={loaded} />
      {loaded.data && <Transcribing source={loaded.data} />}
      {loaded.data && <CorrectButton source={loaded.data} onSaved={loaded.reload} />}
      <Warnings of={loaded.data?.warnings ?? []} />
      {loaded.data && <LongText text={loaded.data.text} label={name} />}
    </Dialog>
  );
}
