/** The story's sources, beside its draft. */

import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../lib/api";
import { useAction, useLoad } from "../lib/hooks";
import { CorrectButton } from "../sources/Correcting";
import { ask } from "../ui/dialogs";
import { ErrorNotice, Pending } from "../ui/notices";
import { translator } from "../words";
import { DELETED_SOURCE, sourceName } from "../words/names";
import { AddSource } from "./AddSource";
import type { Desk } from "./desk";
import { SourceReader } from "./SourceReader";

const t = translator({
  add: ["Add…", "追加…"],
  addNamed: ["Add a source…", "資料を追加…"],
  leaveOut: ["Leave out…", "外す…"],
  leaveOutNow: ["Leave it out", "外す"],
  leaveOutAsk: [
    "From now on, this story is neither written from “{name}” nor checked against it. The source is not deleted.",
    "今後この原稿の執筆と照合に「{name}」を使いません。資料そのものは削除しません。",
  ],
  toneOnly: ["{name} (for tone only)", "{name}（文体の見本）"],
  noSources: [
    "This story has no sources, so no fact in it can be checked.",
    "資料がないため、事実は照合できません。",
  ],
  gone: [
    "This source was deleted. Add it again, or another in its place, and the story can be checked.",
    "この資料は削除されました。同じ資料か代わりの資料を加えると、照合できるようになります。",
  ],
});

export function SourcePane({ desk }: { desk: Desk }) {
  const sources = (desk.story.version ? desk.story : desk.run)?.sources ?? [];
  const evidence = desk.chosen.value?.finding.evidence;
  const [wanted, setWanted] = useState<string>();
  const [[isAdding, setAdding], action] = [useState(false), useAction()];
  useLayoutEffect(
    () => setWanted((old) => evidence?.source_id ?? old),
    [desk.chosen.value?.finding.id],
  );
  const shown = sources.find(({ id }) => id === wanted) ?? sources[0];
  const isGone = shown?.name === DELETED_SOURCE;
  const loaded = useLoad(
    async () => (shown && !isGone ? api.source(shown.id) : null),
    [shown?.id, isGone, desk.corrections.value],
  );
  const isNeeded =
    shown &&
    desk.recipe.sources[shown.slot]?.required &&
    !sources.some((each) => each !== shown && each.slot === shown.slot);

  async function leaveOut({ id, name }: { id: string; name: string }) {
    const body = t("leaveOutAsk", { name: sourceName(name) });
    if (await ask({ title: t("leaveOutNow"), body, choices: [t("leaveOutNow")] })) {
      await desk.saver.save({ drop_sources: [id] });
    }
  }
  function quote(words: string) {
    desk.view.value = "draft";
    requestAnimationFrame(() => desk.editor.insert(words));
  }

  return (
    <aside class="source-pane" aria-label={t("sources")}>
      <header class="row">
        <h2>{t("sources")}</h2>
        {desk.isEditable && (
          <div>
            {shown && !isNeeded && (
              <button type="button" class="quiet" onClick={() => action.run(() => leaveOut(shown))}>
                {t("leaveOut")}
              </button>
            )}
            <button type="button" aria-label={t("addNamed")} onClick={() => setAdding(true)}>
              {t("add")}
            </button>
          </div>
        )}
      </header>
      <ErrorNotice error={action.error} recipe={desk.recipe} />
      {shown ? (
        <div class="reader">
          <select
            aria-label={t("source")}
            value={shown.id}
            onChange={(event) => setWanted(event.currentTarget.value)}
          >
            {sources.map(({ id, name, slot }) => (
              <option key={id + slot} value={id}>
                {desk.recipe.sources[slot]?.evidence === false
                  ? t("toneOnly", { name: sourceName(name) })
                  : sourceName(name)}
              </option>
            ))}
          </select>
          {isGone ? <p class="none">{t("gone")}</p> : <Pending on={loaded} />}
          {loaded.data && !loaded.isStale && (
            <SourceReader
              key={shown.id}
              source={loaded.data}
              name={sourceName(shown.name)}
              evidence={evidence?.source_id === shown.id ? evidence : null}
              onQuote={desk.isEditable ? quote : undefined}
            >
              <CorrectButton
                source={loaded.data}
                onSaved={() => action.run(() => desk.sourceCorrected())}
              />
            </SourceReader>
          )}
        </div>
      ) : (
        <p class="none">{t("noSources")}</p>
      )}
      {isAdding && <AddSource desk={desk} onAdded={setWanted} onClose={() => setAdding(false)} />}
    </aside>
  );
}
