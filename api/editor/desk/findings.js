/** The list of findings. The chosen one opens to show its passage in the source. */

import { button, facts, fill, h } from "../lib/dom.js";
import { errorNotice } from "../lib/notices.js";
import { checkName, t, verdictName } from "../words/index.js";
import { TONES } from "./marks.js";

/** @typedef {import("./marks.js").Mark} Mark */

const PASSAGE_TITLES = {
  contradicted: "sourceSays",
  off_record: "withheld",
  marked_off_record: "withheld",
  from_note: "inNote",
};
// Their findings on the whole draft differ only in their messages.
const TOLD_BY_MESSAGE = new Set(["claims", "covers", "mentions_all"]);

/**
 * @param {string | null} lang The draft's.
 * @param {{offer: HTMLElement, ledger: HTMLElement}} judging
 * @param {{onChoose: (mark?: Mark) => void, onFix: (mark: Mark) => void}} listeners
 */
export function findingsPanel(lang, judging, { onChoose, onFix }) {
  const status = h("span", { class: "tag", role: "status" });
  const trouble = h("div");
  const groups = h("div");
  const limit = h("p", { class: "hint" });
  const element = h(
    "aside",
    { class: "findings", "aria-label": t("checks") },
    h("header", { class: "row" }, h("h2", {}, t("checks")), status),
    trouble,
    judging.offer,
    groups,
    limit,
    judging.ledger,
  );
  const isOpen = { failed: true, unverified: true, noted: true };

  function item(mark, index, chosen) {
    const { finding } = mark;
    const label = [
      h("span", { class: "verdict" }, facts(checkName(finding), verdictName(finding))),
      h("span", { class: "claim", lang }, finding.text || finding.requirement),
      isToldAtOnce(finding) && h("span", { class: "told" }, finding.message),
    ];
    const attributes = {
      "aria-expanded": String(mark === chosen),
      "data-key": `${mark.tone}-${index}`,
    };
    return h(
      "li",
      { class: mark === chosen && "chosen" },
      button(label, () => onChoose(mark === chosen ? undefined : mark), attributes),
      mark === chosen && detail(mark, lang, onFix, () => onChoose()),
    );
  }

  /** A closed group still shows its chosen finding, without all the others. */
  function group(tone, marks, chosen, redraw) {
    if (marks.length === 0) return null;
    const onclick = (event) => {
      event.preventDefault();
      isOpen[tone] = !isOpen[tone];
      redraw();
    };
    const row = (mark, index) => item(mark, index, chosen);
    return h(
      "div",
      { class: `group ${tone}` },
      h(
        "details",
        { open: isOpen[tone] },
        h(
          "summary",
          { "data-key": tone, onclick },
          t(`group.${tone}`),
          " ",
          h("span", {}, marks.length),
        ),
        isOpen[tone] && h("ul", {}, marks.map(row)),
      ),
      !isOpen[tone] && marks.includes(chosen) && h("ul", {}, row(chosen, marks.indexOf(chosen))),
    );
  }

  /** @param {Mark[]} marks */
  function show(marks, chosen) {
    const lists = TONES.map((tone) =>
      group(
        tone,
        marks.filter((mark) => mark.tone === tone),
        chosen,
        () => show(marks, chosen),
      ),
    );
    fill(groups, marks.length ? lists : h("p", { class: "none" }, t("noFindings")));
  }

  function setStatus(tone, text) {
    status.className = `tag ${tone}`;
    if (status.textContent !== text) fill(status, text);
  }

  return {
    element,
    show,

    /** Scrolls the panel alone: the page must stay where the user is typing. */
    revealChosen() {
      const box = groups.querySelector(".chosen")?.getBoundingClientRect();
      if (!box) return;
      const frame = element.getBoundingClientRect();
      const below = Math.max(0, box.bottom - Math.min(frame.bottom, innerHeight));
      element.scrollTop += Math.min(box.top - frame.top, below);
    },

    checking: () => setStatus("", t("checking")),

    checked(marks) {
      const count = marks.filter((mark) => mark.tone === "failed").length;
      const has = (tone) => marks.some((mark) => mark.tone === tone);
      if (count) setStatus("failed", t("toFix", { count }));
      else if (has("unverified")) setStatus("unverified", t("notAllVerified"));
      else if (has("supported")) setStatus("passed", t("nothingToFix"));
      else setStatus("", t(has("passed") || has("noted") ? "nothingInWording" : "unchecked"));
      const isJudged = marks.some(({ finding }) => finding.check === "claims" && finding.span);
      fill(limit, t(isJudged ? "judgeLimit" : "checksLimit"));
      fill(trouble);
    },

    failed(error, retry) {
      setStatus("", t("unchecked"));
      if (trouble.dataset.code === error.code && trouble.hasChildNodes()) return;
      trouble.dataset.code = error.code;
      fill(trouble, errorNotice(error, retry));
    },
  };
}

const isToldAtOnce = ({ check, verdict, span }) =>
  verdict === "derived" || (!span && TOLD_BY_MESSAGE.has(check));

function detail(mark, lang, onFix, onClose) {
  const { message, evidence, suggestion, requirement, text, status, verdict } = mark.finding;
  const repeatsRequirement = text && !evidence && message.endsWith(requirement);
  const title = PASSAGE_TITLES[verdict] ?? (status === "passed" ? "inSource" : "nearest");
  return h(
    "div",
    { class: "detail" },
    !isToldAtOnce(mark.finding) && !repeatsRequirement && h("p", {}, message),
    evidence
      ? passage(evidence, t(title))
      : text &&
          requirement &&
          h(
            "p",
            { class: "hint" },
            h("b", {}, t("requirement")),
            " ",
            h("span", { lang }, requirement),
          ),
    h(
      "div",
      { class: "actions" },
      mark.range &&
        suggestion !== null &&
        button(fixLabel(mark.finding), () => onFix(mark), { "data-key": "fix" }),
      button(t("close"), onClose, { class: "quiet close" }),
    ),
  );
}

function fixLabel({ check, suggestion }) {
  if (check === "quotes") return t("useSourceWords");
  return suggestion ? t("replaceWith", { text: suggestion }) : t("deleteIt");
}

function passage({ passage: text, span, source, page, slide, sheet, time_code, speaker }, title) {
  const [start, end] = [span.start_utf16, span.end_utf16];
  const place = [
    page && t("page", { number: page }),
    slide && t("slide", { number: slide }),
    sheet,
  ];
  return h(
    "figure",
    {},
    h("figcaption", {}, h("b", {}, title), facts(source, ...place, time_code, speaker)),
    h(
      "blockquote",
      {},
      text.slice(0, start),
      h("mark", {}, text.slice(start, end)),
      text.slice(end),
    ),
  );
}
