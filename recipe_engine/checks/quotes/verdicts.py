"""The verdicts that quotes and answers share, in words."""

import re

from recipe_engine.checks.case import Verdict
from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.quotes.omissions import Reading

LONGEST_SHOWN = 200
TRANSLATED = Verdict(
    "skipped",
    "translated",
    "No source is in this quote's language. Compare it with the original yourself.",
)


def passed(corpus: Corpus, said: Range, *, is_exact: bool) -> Verdict:
    if is_exact:
        return Verdict("passed", "exact", "The source has these words.", evidence=said)
    message = f"The source has these words, tidied in the draft: “{shown(corpus, *said)}”."
    return Verdict("passed", "tidied", message, evidence=said)


def faulty(corpus: Corpus, reading: Reading) -> Verdict:
    text = corpus.text
    rest = re.match(r"[!-~]{0,20}[A-Za-z\d]|", text[reading.end : reading.end + 21])
    lead = re.search(r"[A-Za-z\d.,]*\Z", text[max(0, reading.start - 20) : reading.start])
    start = reading.start - len(lead[0] if lead else "")
    end = reading.end + len(rest[0] if rest else "")
    message = f"{reading.fault}. The source has “{shown(corpus, start, end)}”."
    return Verdict("failed", "not_found", message, evidence=(start, end))


def wrong_speaker(speaker: str, named: str, said: Range) -> Verdict:
    message = f"The source gives these words to {speaker}, not to {named}."
    return Verdict("failed", "wrong_speaker", message, evidence=said)


def shown(corpus: Corpus, start: int, end: int) -> str:
    written = corpus.as_written(start, min(end, start + LONGEST_SHOWN))
    written = re.sub(r"(?<=[^\x00-\u2fff])\n+|(?<=[a-z])-\n(?=[a-z])", "", written)
    return " ".join(written.split()) + "…" * (end > start + LONGEST_SHOWN)
