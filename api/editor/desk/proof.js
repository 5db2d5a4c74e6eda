/** The editable draft with its findings, which are checked again whenever the text changes. */

import { api } from "../lib/api.js";
import { latestOnly } from "../lib/timing.js";
import { findingsPanel } from "./findings.js";
import { judgingPanel } from "./judging.js";
import { carriedOver, markAt, marksOf, successor } from "./marks.js";
import { draftSheet } from "./sheet.js";

const TYPING_PAUSE = 500;
// A server may be set to have a provider's model judge every check, and each call is paid for.
const PAID_TYPING_PAUSE = 3000;
const RETRY_PAUSE = 4000;
// On a narrower screen the chosen finding covers the text, and any tap would choose a sentence.
const BESIDE_THE_DRAFT = matchMedia("(width >= 58rem)");

const awaitsAJudge = ({ check, verdict }) =>
  verdict === "unverified" && ["claims", "covers", "judged"].includes(check);

/**
 * @param {import("../lib/api.js").Run} run
 * @param {string | null} lang
 * @param {{onEdit: (text: string) => void, showSheet: () => void}} listeners
 * @param {AbortSignal} signal
 */
export function proof(run, lang, { onEdit, showSheet }, signal) {
  let text = "";
  let marks = [];
  let chosen;
  let typingPause = TYPING_PAUSE;

  const sheet = draftSheet(lang, {
    onInput(isComposing) {
      onEdit(sheet.text());
      changed(typingPause, isComposing);
    },
    onCaret(place) {
      choose(markAt(marks, place, BESIDE_THE_DRAFT.matches));
      panel.revealChosen();
    },
  });
  const judging = judgingPanel(run, () => {
    checking();
    later(0, (current) => check(current, run.judge));
  });
  const panel = findingsPanel(lang, judging, {
    onChoose(mark) {
      choose(mark);
      if (mark?.range) showSheet();
      sheet.revealChosen();
      panel.revealChosen();
    },
    onFix(mark) {
      showSheet();
      sheet.replace(mark.range, mark.finding.suggestion);
    },
  });
  const later = latestOnly(signal, (error) => {
    panel.failed(error, () => later(0, check));
    if (error.code === "offline") later(RETRY_PAUSE, check);
  });

  function choose(mark) {
    chosen = mark;
    sheet.paint(marks, chosen);
    panel.show(marks, chosen);
  }

  async function check(current, judge) {
    if (!text.trim()) return accept([]);
    if (!judge && run.status === "succeeded" && text === run.output) return accept(run.findings);
    const result = await api.check(run.id, text, judge, current);
    if (!judge && result.judge_usage) typingPause = PAID_TYPING_PAUSE;
    judging.count(result);
    accept(result.findings, Boolean(judge));
  }

  function checking() {
    panel.checking();
    judging.showOffer(false);
  }

  function accept(findings, wasAskedFor = false) {
    marks = marksOf(findings);
    choose(chosen && successor(marks, chosen));
    panel.checked(marks);
    judging.showOffer(!wasAskedFor && findings.some(awaitsAJudge));
  }

  function changed(delay, isComposing = false) {
    const before = marks.length;
    marks = carriedOver(marks, text, sheet.text());
    text = sheet.text();
    if (marks.length === before) sheet.paint(marks, chosen);
    else choose(marks.includes(chosen) ? chosen : undefined);
    checking();
    // Half-converted Japanese is not worth checking, but the check of older text must be dropped.
    later(delay, isComposing ? () => {} : check);
  }

  return {
    sheet: sheet.element,
    findings: panel.element,
    text: sheet.text,
    setText(next) {
      sheet.setText(next);
      changed(text ? typingPause : 0);
    },
  };
}
