/** What the checks found: a summary, and the findings in their groups. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../lib/hooks";
import type { Schema } from "../lib/server";
import { Facts } from "../ui/layout";
import { ErrorNotice } from "../ui/notices";
import { dollars, translator } from "../words";
import { isModel, judgeName, providerName } from "../words/names";
import type { Desk } from "./desk";
import { FindingCard } from "./FindingCard";
import { isUnchecked, TONES, type Tone } from "./marks";

const t = translator({
  checks: ["Checks", "照合結果"],
  checking: ["Checking…", "照合中…"],
  unchecked: ["Not checked", "未照合"],
  cutOff: ["May be cut off", "途中の可能性"],
  toFix: ["{count} to fix", "要確認 {count}件"],
  notAllVerified: ["Not all verified", "裏付け未了あり"],
  wordingOnly: ["Meaning not checked", "意味は未照合"],
  allAnswered: ["Nothing left open", "未対応なし"],
  clean: ["Nothing flagged", "指摘なし"],
  checksAhead: ["A draft is checked when it is finished.", "書き終わった原稿を資料と照合します。"],
  "tone.failed": ["To fix", "要確認"],
  "tone.unverified": ["Not verified", "裏付け未了"],
  "tone.accepted": ["Accepted", "了承済み"],
  "tone.noted": ["Worth a look", "念のため確認"],
  "tone.passed": ["Passed", "問題なし"],
  "tone.supported": ["Supported", "裏付けあり"],
  "tone.unjudged": ["Left unjudged by the recipe", "レシピの指定で対象外"],
  repair: ["Have the model repair these", "モデルに直させる"],
  checkAgain: ["Check again", "もう一度照合"],
  askJudge: ["Ask {judge} to judge", "{judge}で判定する"],
  askJudgeCost: [
    "One more call, which sends your text and the sources to {provider}.",
    "原稿と資料を送り、モデルをもう1回呼び出します。送信先：{provider}",
  ],
  checksLimit: [
    "These checks compared wording, not meaning. Read the sources before you publish.",
    "照合したのは字句で、意味ではありません。掲載の前に資料を読んで確かめてください。",
  ],
  judgeLimit: [
    "A model judges the sentences, and it can be wrong. Read the sources before you publish.",
    "文の意味はモデルが判定しており、誤ることがあります。掲載の前に資料を読んで確かめてください。",
  ],
  writer: ["Writer", "執筆"],
});

const COUNTED = ["supported", "failed", "unverified"] as const;
const JUDGED = ["claims", "covers", "judged"];

export function Checks({ desk, run }: { desk: Desk; run?: Schema["Run"] | null }) {
  const { findings } = desk.story;
  const isJudged = findings.some(({ check, span }) => check === "claims" && span);
  return (
    <aside class="findings" aria-label={t("checks")}>
      <header class="row">
        <h2>{t("checks")}</h2>
        <Summary desk={desk} />
      </header>
      {desk.isEditable ? (
        <>
          <dl class="tally">
            {COUNTED.map((tone) => (
              <div key={tone} class={tone}>
                <dt>{t(`tone.${tone}`)}</dt>
                <dd>{desk.count(tone)}</dd>
              </div>
            ))}
          </dl>
          <div class="list">
            <Groups desk={desk} judgeProvider={run?.prompt.judge_provider} />
            <p class="hint">{t(isJudged ? "judgeLimit" : "checksLimit")}</p>
            {run && <Spending run={run} />}
          </div>
        </>
      ) : (
        <p class="none">{t("checksAhead")}</p>
      )}
    </aside>
  );
}

/** Apart from the rest, as it alone changes while the user types. */
export function Summary({ desk }: { desk: Desk }) {
  const [tone, text] = summaryOf(desk);
  return (
    <span class={`tag ${tone}`} role="status">
      {text}
    </span>
  );
}

/** Green only if a judge has supported the text as it stands, and nothing is in doubt. */
function summaryOf(desk: Desk): [tone: string, text: string] {
  const [state, count] = [desk.saver.state.value, desk.count("failed")];
  if (state === "unsaved" || state === "saving") return ["", t("checking")];
  if (!desk.isEditable || state !== "saved" || isUnchecked(desk.story.findings)) {
    return ["unverified", t("unchecked")];
  }
  if (count) return ["failed", t("toFix", { count })];
  if (desk.isCutOff) return ["unverified", t("cutOff")];
  if (desk.count("unverified")) return ["unverified", t("notAllVerified")];
  if (desk.count("accepted")) return ["", t("allAnswered")];
  return desk.count("supported") ? ["passed", t("clean")] : ["unverified", t("wordingOnly")];
}

function Groups({ desk, judgeProvider }: { desk: Desk; judgeProvider?: string | null }) {
  const [opened, setOpened] = useState<Tone[]>(["failed", "unverified", "noted"]);
  const [chosen, list, action] = [desk.chosen.value, useRef<HTMLDivElement>(null), useAction()];
  const { judge, findings } = desk.story;
  const awaitsJudge = findings.some(
    ({ check, verdict }) => verdict === "unverified" && JUDGED.includes(check),
  );

  // This scrolls the panel alone, as the page must stay where the user is typing.
  useLayoutEffect(() => {
    const [panel, card] = [list.current?.parentElement, list.current?.querySelector(".chosen")];
    if (!panel || !card) return;
    const [frame, box] = [panel.getBoundingClientRect(), card.getBoundingClientRect()];
    const below = Math.max(0, box.bottom - Math.min(frame.bottom, innerHeight));
    panel.scrollTop += Math.min(box.top - frame.top, below);
  }, [chosen?.finding.id]);

  // A finding that is accepted moves to another group, and the keyboard's place goes with it.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("main, body")) return;
    list.current?.querySelector<HTMLElement>(".chosen > button")?.focus({ preventScroll: true });
  }, [chosen?.tone]);

  const offer = (label: string, work: () => Promise<unknown>, hint?: string) => (
    <div class="offer" aria-busy={action.isBusy}>
      <button type="button" onClick={() => action.run(work)}>
        {label}
      </button>
      <p class="hint">{hint}</p>
    </div>
  );
  const offers: Partial<Record<Tone, unknown>> = {
    failed: offer(t("repair"), () => desk.revise({ repair: true })),
    unverified: isUnchecked(findings)
      ? offer(t("checkAgain"), () => desk.saver.save({}))
      : awaitsJudge &&
        judge &&
        isModel(judge) &&
        judgeProvider &&
        offer(
          t("askJudge", { judge }),
          () => desk.saver.save({ judge }),
          t("askJudgeCost", { provider: providerName(judgeProvider) }),
        ),
  };

  return (
    <div ref={list}>
      <ErrorNotice error={action.error} />
      {TONES.map((tone) => {
        const [marks, isOpen] = [
          desk.marks.value.filter((mark) => mark.tone === tone),
          opened.includes(tone),
        ];
        // A closed group still shows its chosen finding, without all the others.
        const shown = marks.filter((mark) => isOpen || mark === chosen);
        const toggle = () =>
          setOpened(isOpen ? opened.filter((each) => each !== tone) : [...opened, tone]);
        return (
          marks.length > 0 && (
            <div key={tone} class={`group ${tone}`}>
              <h3>
                <button type="button" aria-expanded={isOpen} onClick={toggle}>
                  {t(`tone.${tone}`)} <span>{marks.length}</span>
                </button>
              </h3>
              <ul>
                {shown.map((mark) => (
                  <FindingCard
                    key={mark.finding.id}
                    desk={desk}
                    mark={mark}
                    isChosen={mark === chosen}
                  />
                ))}
              </ul>
              {isOpen && offers[tone]}
            </div>
          )
        );
      })}
    </div>
  );
}

function Spending({ run: { model, judge, usage, judge_usage: judged } }: { run: Schema["Run"] }) {
  const tokens = (of: Schema["Usage"] | null) => (of?.input_tokens ?? 0) + (of?.output_tokens ?? 0);
  const row = (name: string, who: string, count: number, cost: number) => (
    <>
      <dt>{name}</dt>
      <dd>
        <Facts of={[who, count > 0 && t("tokens", { count }), cost > 0 && dollars(cost)]} />
      </dd>
    </>
  );
  const judgeCost = judged?.cost_usd ?? 0;
  return (
    <dl class="hint spending">
      {row(t("writer"), model, tokens(usage) - tokens(judged), (usage.cost_usd ?? 0) - judgeCost)}
      {judge && row(t("judge"), judgeName(judge), tokens(judged), judgeCost)}
    </dl>
  );
}
