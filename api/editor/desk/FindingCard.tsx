/** One finding: what was found, the passage behind it, and what can be done about it. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, type Recipe } from "../lib/api";
import { useAction } from "../lib/hooks";
import { plainText } from "../lib/plain";
import { answer, server, type Schema } from "../lib/server";
import { PlayButton } from "../sources/playing";
import { ask } from "../ui/dialogs";
import { Facts } from "../ui/layout";
import { ErrorNotice } from "../ui/notices";
import { lookUp, moment, translator } from "../words";
import { CHECKS, VERDICTS } from "../words/findings";
import { labelOf, placeOf, sourceName } from "../words/names";
import type { Desk } from "./desk";
import type { Mark } from "./marks";
import { AcceptDialog } from "./review";

const t = translator({
  wholeText: ["The whole text", "原稿全体"],
  sourceSays: ["The source says", "資料の記述"],
  withheld: ["Not for use", "使えない箇所"],
  inNote: ["In a note or an input", "指示・条件の該当箇所"],
  inSource: ["In the source", "資料の該当箇所"],
  nearest: ["Nearest passage", "資料の最も近い箇所"],
  note: ["Note {number}", "指示{number}"],
  requirement: ["The recipe asks", "レシピの条件"],
  replaceWith: ["Change to “{text}”", "「{text}」に直す"],
  useSourceWords: ["Use the source’s words", "資料の文言に直す"],
  deleteIt: ["Delete it", "削除する"],
  confirm: ["I hear these words", "この通りに聞こえる"],
  confirmWhole: ["This confirms all that was played:", "再生した範囲の全体を確認済みにします。"],
  confirmAll: ["Confirm all of it", "全体を確認済みにする"],
  heard: ["heard by a machine", "機械の文字起こし"],
  read: ["read by a machine", "機械の読み取り"],
  accept: ["Accept…", "了承…"],
  acceptedBy: ["Accepted by {name}, {time}", "{name}が了承（{time}）"],
  withdraw: ["Withdraw the acceptance", "了承を取り消す"],
});

type AnyFinding = Schema["Finding"];

const PASSAGE_TITLES: Partial<Record<string, "sourceSays" | "withheld" | "inNote">> = {
  contradicted: "sourceSays",
  off_record: "withheld",
  marked_off_record: "withheld",
  from_note: "inNote",
};

/** A verdict that a later server adds goes by its status. */
const verdictName = ({ check, verdict, status }: AnyFinding) =>
  [`${check}.${verdict}`, verdict, status].map((key) => lookUp(VERDICTS, key)).find(Boolean);

// An earlier release stored the pattern itself in these.
const messageOf = ({ check, message }: AnyFinding) => (check === "pattern" ? "" : message);
const isToldAtOnce = ({ span, verdict }: AnyFinding) => !span || verdict === "derived";

export function FindingLabel({ finding, lang }: { finding: AnyFinding; lang: string | null }) {
  const words = plainText(finding.text) as string;
  const told = isToldAtOnce(finding) ? messageOf(finding) : "";
  return (
    <>
      <span class="verdict">
        <Facts of={[lookUp(CHECKS, finding.check) ?? t("wholeText"), verdictName(finding)]} />
      </span>
      {(words || !told) && (
        <span class="claim" lang={lang ?? undefined} translate={false}>
          {words || finding.requirement}
        </span>
      )}
      {told && <span class="told">{told}</span>}
    </>
  );
}

export function FindingCard({
  desk,
  mark,
  isChosen,
}: {
  desk: Desk;
  mark: Mark;
  isChosen: boolean;
}) {
  function toggle() {
    desk.choose(isChosen ? null : mark.finding.id);
    desk.playChosenQuote();
    if (mark.finding.span) desk.view.value = "draft";
    requestAnimationFrame(() => desk.editor.revealChosen());
  }
  return (
    <li class={isChosen ? "chosen" : undefined}>
      <button type="button" aria-expanded={isChosen} onClick={toggle}>
        <FindingLabel finding={mark.finding} lang={desk.recipe.language} />
      </button>
      {isChosen && <Detail desk={desk} mark={mark} />}
    </li>
  );
}

function Detail({ desk, mark: { finding } }: { desk: Desk; mark: Mark }) {
  const { id, check, text, status, suggestion, requirement, accepted, evidence } = finding;
  const [isAccepting, setAccepting] = useState(false);
  const action = useAction();
  const message = isToldAtOnce(finding) ? "" : messageOf(finding);
  const isOfTheRecipe = text && !evidence && desk.recipe.id !== "_own-text";
  // Typing may have changed its words, and the state tells when to look again.
  const isInPlace = desk.saver.state.value !== "conflict" && desk.editor.placeOf(id);

  function fix(words: string) {
    desk.view.value = "draft";
    desk.editor.replace(id, text, words);
    desk.choose(null);
  }
  async function confirm() {
    const source = await api.source(evidence?.source_id ?? "");
    const [from, to] = [evidence?.start_seconds ?? 0, evidence?.end_seconds ?? 0];
    const passages = source.passages.flatMap(({ start_seconds: start, end_seconds: end }, index) =>
      (start ?? 0) >= from && (end ?? 0) <= to ? { index, confirmed: true } : [],
    );
    // The card shows one sentence, and nobody may confirm words that they have not seen.
    const whole = passages.map(({ index }) => source.passages[index]?.text).join(" ");
    const body = (
      <>
        <p>{t("confirmWhole")}</p>
        <blockquote translate={false}>{whole}</blockquote>
      </>
    );
    const isShown = evidence?.passage.replaceAll("\n\n", " ").includes(whole);
    if (!isShown && !(await ask({ title: t("confirm"), body, choices: [t("confirmAll")] }))) return;
    await api.correct(source, { passages });
    await desk.sourceCorrected();
  }
  const withdraw = () =>
    desk.saver.change((story) => {
      const params = { path: { story_id: story.id, finding_id: id } };
      return answer(server.DELETE("/v1/stories/{story_id}/acceptances/{finding_id}", { params }));
    });
  const button = (label: string, onClick: () => void, kind?: string): ComponentChildren => (
    <button type="button" class={kind} onClick={onClick}>
      {label}
    </button>
  );
  const fixLabel = (words: string) =>
    check === "quotes"
      ? t("useSourceWords")
      : words
        ? t("replaceWith", { text: words })
        : t("deleteIt");

  return (
    <div class="detail">
      {message && <p>{message}</p>}
      {evidence && <Passage finding={finding} evidence={evidence} recipe={desk.recipe} />}
      {isOfTheRecipe && requirement && !message.endsWith(requirement) && (
        <p class="hint">
          <b>{t("requirement")}</b>{" "}
          <span lang={desk.recipe.language ?? undefined}>{requirement}</span>
        </p>
      )}
      {accepted && (
        <p>
          <b>{t("acceptedBy", { name: accepted.name, time: moment(accepted.at) })}</b>{" "}
          {accepted.reason}
        </p>
      )}
      <ErrorNotice error={action.error} />
      <div class="actions">
        {evidence?.source_id && <PlayButton id={evidence.source_id} times={evidence} />}
        {finding.verdict === "machine_heard" && button(t("confirm"), () => action.run(confirm))}
        {suggestion !== null && isInPlace && button(fixLabel(suggestion), () => fix(suggestion))}
        {accepted
          ? button(t("withdraw"), () => action.run(withdraw))
          : status !== "passed" && check !== "all" && button(t("accept"), () => setAccepting(true))}
        {button(t("close"), () => desk.choose(null), "quiet close")}
      </div>
      {isAccepting && (
        <AcceptDialog desk={desk} finding={finding} onClose={() => setAccepting(false)} />
      )}
    </div>
  );
}

function Passage({
  finding,
  evidence,
  recipe,
}: {
  finding: AnyFinding;
  evidence: Schema["Evidence"];
  recipe: Recipe;
}) {
  const { passage, span } = evidence;
  const title =
    PASSAGE_TITLES[finding.verdict] ??
    (finding.status === "passed" || finding.verdict.startsWith("machine_")
      ? "inSource"
      : "nearest");
  return (
    <figure class={evidence.source_id ? "of-a-source" : undefined}>
      <figcaption>
        <b>{t(title)}</b>
        <Facts
          of={[
            originOf(evidence, recipe),
            ...placeOf(evidence),
            evidence.machine && t(evidence.machine),
          ]}
        />
      </figcaption>
      <blockquote translate={false}>
        {passage.slice(0, span.start_utf16)}
        <mark>{passage.slice(span.start_utf16, span.end_utf16)}</mark>
        {passage.slice(span.end_utf16)}
      </blockquote>
    </figure>
  );
}

function originOf({ source, source_id }: Schema["Evidence"], recipe: Recipe): string {
  const [, input, number] = (source_id ? null : /^(?:Input: (.+)|Note (\d+))$/.exec(source)) ?? [];
  if (input) return labelOf(input, recipe.inputs[input]);
  return number ? t("note", { number }) : sourceName(source);
}
