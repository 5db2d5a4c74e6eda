"""Turns a model's answer into a verdict. What it says of a text counts only with a true quote."""

import re

from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.question import Question, unanswered
from recipe_engine.common.tokens import estimate_tokens
from recipe_engine.judges.model.quotes import find_quote
from recipe_engine.judges.model.reply import ModelAnswer

_LONGEST_LABEL_TOKENS = 16
_FIGURE_OR_QUOTE = re.compile(r'[\d"“「]')


def verdict_of(case: Case, question: Question, answer: ModelAnswer) -> Verdict | None:
    """Give None for an answer that does not fit the question."""
    match question.kind, answer.verdict:
        case "claim", "supported" | "contradicted":
            return _by_evidence(case, question, answer)
        case "claim", "unsupported" | "not_supported":
            return Verdict("failed", "unsupported", _told("The sources do not say this.", answer))
        case "claim", "no_claim" if _may_be_a_label(case, question):
            return Verdict("skipped", "no_claim", "The judge takes this to assert nothing.")
        case "claim", "no_claim":
            message = "The judge saw no claim here, and so did not check it. Read it yourself."
            return Verdict("skipped", "unverified", message)
        case "covers", "covered":
            if at := _in_the_draft(case, question, answer):
                return Verdict("passed", "covered", f"The draft covers '{question.text}'.", at)
            return unanswered(f"The judge quoted no words of the draft for '{question.text}'.")
        case "covers", "not_covered":
            message = _told(f"The draft does not cover '{question.text}'.", answer)
            return Verdict("failed", "not_covered", message)
        case "judged", "met":
            return Verdict("passed", "met", "The judge finds the requirement met.")
        case "judged", "not_met":
            message = _told(f"The draft does not meet '{question.text}'", answer)
            return Verdict("failed", "not_met", message, _in_the_draft(case, question, answer))
        case kind, "unsure" | "unverified":
            about = "" if kind == "claim" else f" about '{question.text}'"
            return Verdict("skipped", "unverified", _told(f"The judge is unsure{about}.", answer))
    return None


def _by_evidence(case: Case, question: Question, answer: ModelAnswer) -> Verdict:
    """Let the place where the quotes really stand decide what the answer is worth."""
    usable, quotes = _found(answer.quotes, case.corpus, question)
    withheld, quotes = _found(quotes, case.withheld, question)
    noted, quotes = _found(quotes, case.notes, question)
    if quotes or not (usable or withheld or (noted and answer.verdict == "supported")):
        why = f"The judge called it {answer.verdict}, but quoted no passage of a source."
        return unanswered(why)
    if answer.verdict == "contradicted":
        message = _told("The sources say otherwise.", answer)
        return Verdict("failed", "contradicted", message, None, usable[0] if usable else None)
    if withheld:
        return case.off_record(question.place_in(case.draft), withheld[0])
    if noted:
        return case.from_note(question.place_in(case.draft), noted[0])
    return Verdict("passed", "supported", "The sources say this.", None, usable[0])


def _found(
    quotes: list[str], corpus: Corpus | None, question: Question
) -> tuple[list[Range], list[str]]:
    """Give the places of the quotes that a corpus has, and the quotes that it has not."""
    places = [corpus and find_quote(each, corpus.letters, question.text) for each in quotes]
    missing = [quote for quote, place in zip(quotes, places, strict=True) if not place]
    return [place for place in places if place], missing


def _in_the_draft(case: Case, question: Question, answer: ModelAnswer) -> Range | None:
    places = [find_quote(each, case.draft.letters, question.text) for each in answer.quotes]
    return case.draft.prose.origin(*places[0]) if places and places[0] and all(places) else None


def _may_be_a_label(case: Case, question: Question) -> bool:
    """Say whether a sentence could be a subhead or a greeting: short, bare and alone on a line."""
    assert question.at
    start, end = question.at
    before, after = case.draft.text[:start].rstrip(" \t"), case.draft.text[end:].lstrip(" \t")
    return (
        before[-1:] in ("", "\n")
        and after[:1] in ("", "\n")
        and estimate_tokens(question.text) <= _LONGEST_LABEL_TOKENS
        and not _FIGURE_OR_QUOTE.search(question.text)
    )


def _told(finding: str, answer: ModelAnswer) -> str:
    return f"{finding} The judge says: {answer.reason}" if answer.reason else finding
