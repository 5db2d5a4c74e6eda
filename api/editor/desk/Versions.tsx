/** Compares any two texts of a story, and brings one back. */

import { useState } from "preact/hooks";
import { ofStory } from "../lib/api";
import { useAction, usePages } from "../lib/hooks";
import { answer, server, type Schema } from "../lib/server";
import { wordsOf } from "../text/RichText";
import { Diff } from "../ui/Diff";
import { SelectField } from "../ui/forms";
import { ErrorNotice, More } from "../ui/notices";
import { moment, translator } from "../words";
import type { Desk } from "./desk";

const t = translator({
  earlier: ["Compare", "比べる版"],
  later: ["With", "比べる相手"],
  now: ["The text as it stands", "今の原稿"],
  byModel: ["Written by {name}", "{name}が執筆"],
  repaired: ["Repaired by {name}", "{name}が修正"],
  byPerson: ["Edited by {name}", "{name}が編集"],
  byHand: ["Edited by hand", "手で編集"],
  candidate: ["Candidate {number}, not chosen", "不採用の第{number}案"],
  caption: [
    "Struck out: only in the first. Underlined: only in the second.",
    "取り消し線は「比べる版」だけに、下線は「比べる相手」だけにある部分です。",
  ],
  restore: ["Restore this version", "この版に戻す"],
  restoreHint: ["The text as it stands is kept as a version.", "今の原稿も版として残ります。"],
  onlyOne: ["There is no other version yet.", "ほかの版はまだありません。"],
});

interface Choice {
  key: string;
  label: string;
  text: string;
}

function choiceOf({
  version,
  kind,
  text,
  model,
  saved_by: name,
  created_at: at,
}: Schema["Version"]): Choice {
  const byModel = t(kind === "repair" ? "repaired" : "byModel", { name: model ?? "" });
  const who = kind !== "edit" ? byModel : name ? t("byPerson", { name }) : t("byHand");
  return { key: String(version), label: `${moment(at)} · ${who}`, text };
}

export function Versions({ desk, run }: { desk: Desk; run?: Schema["Run"] | null }) {
  const { id, version } = desk.story;
  const { path } = ofStory(id).params;
  const pages = usePages(
    (cursor) =>
      answer(
        server.GET("/v1/stories/{story_id}/versions", { params: { path, query: { cursor } } }),
      ),
    [version, desk.isWriting],
  );
  const [[first, setFirst], [second, setSecond], action] = [
    useState(""),
    useState(""),
    useAction(),
  ];

  const now: Choice = { key: "now", label: t("now"), text: desk.saver.text.value };
  const others = [
    ...(pages.data?.data.filter((each) => each.version !== version).map(choiceOf) ?? []),
    ...(run?.candidates ?? []).flatMap(({ output: text, chosen, error }, n) =>
      chosen || error
        ? []
        : { key: `candidate${n}`, label: t("candidate", { number: n + 1 }), text },
    ),
  ];
  const before = others.find(({ key }) => key === first) ?? others[0];
  const after = others.find(({ key }) => key === second) ?? now;
  const options = (choices: Choice[]) =>
    choices.map(({ key, label }): [string, string] => [key, label]);

  async function restore({ text }: Choice) {
    await desk.saver.restore(text);
    desk.view.value = "draft";
  }

  return (
    <div class="leaf stack">
      {before ? (
        <>
          <SelectField
            label={t("earlier")}
            value={before.key}
            onValue={setFirst}
            options={options(others)}
          />
          <SelectField
            label={t("later")}
            value={after.key}
            onValue={setSecond}
            options={options([now, ...others])}
          />

          <Diff
            before={wordsOf(before.text)}
            after={wordsOf(after.text)}
            caption={t("caption")}
            lang={desk.recipe.language}
          />
          <ErrorNotice error={action.error} />
          {!desk.isWriting && (
            <div class="actions">
              <button type="button" onClick={() => action.run(() => restore(before))}>
                {t("restore")}
              </button>
              <span class="hint">{t("restoreHint")}</span>
            </div>
          )}
        </>
      ) : (
        pages.data && <p class="none">{t("onlyOne")}</p>
      )}
      <More of={pages} />
    </div>
  );
}
