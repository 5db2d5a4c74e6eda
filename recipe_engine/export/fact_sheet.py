"""Lists what was checked in a story: each claim, its source, its verdict and who accepted it."""

import re
from collections.abc import Iterable, Iterator

from recipe_engine.checks.finding import Evidence
from recipe_engine.checks.lexicon import Language, topic
from recipe_engine.common.messages import in_japanese
from recipe_engine.export.file import File, Format, export
from recipe_engine.stories.basis import FACTS_SLOT
from recipe_engine.stories.records import Signature, Story, StoryFinding

_MARKS = re.compile(r"[!-/:-@\[-`{-~]")


def fact_sheet(story: Story, form: Format, language: str) -> File:
    sheet = _Sheet(story, "ja" if language.startswith("ja") else "en")
    return export("\n".join(sheet.lines()), form, sheet.title, sheet.language)


class _Sheet:
    def __init__(self, story: Story, language: Language) -> None:
        self._story, self._words = story, topic(language, "fact_sheet")
        self.language = language
        self.title = self._say("title", story.title)

    def lines(self) -> Iterator[str]:
        story = self._story
        yield f"# {_escaped(self.title)}\n"
        yield from (f"- {_escaped(each)}" for each in self._summary())
        yield f"\n{_row(self._words['columns'])}\n{'|---' * len(self._words['columns'])}|"
        for each in sorted(story.findings, key=lambda each: each.span.start if each.span else -1):
            yield _row(self._cells(each))
        yield f"\n## {self._say('sources')}\n"
        yield from (f"- {_escaped(each.name)}" for each in story.sources if each.slot != FACTS_SLOT)
        if facts := sum(each.slot == FACTS_SLOT for each in story.sources):
            yield f"- {self._say('facts', facts)}"

    def _summary(self) -> Iterator[str]:
        story = self._story
        yield self._say("version", story.id, story.version)
        if story.edited:
            yield self._say("edited", _signed(story.edited))
        yield (
            self._say("signed", _signed(story.sign_off))
            if story.sign_off
            else self._say("unsigned")
        )
        left: list[str] = [each.status for each in story.findings if not each.accepted]
        counts = map(left.count, ("passed", "failed", "skipped"))
        yield self._say("counts", *counts, len(story.findings) - len(left))
        if not any(each.check == "claims" and each.span for each in story.findings):
            yield self._say("unjudged")

    def _cells(self, finding: StoryFinding) -> Iterator[str]:
        evidence, accepted = finding.evidence, finding.accepted
        message = in_japanese(finding.message) if self.language == "ja" else finding.message
        yield finding.text or finding.requirement or self._say("whole")
        yield self._say(finding.status, finding.verdict, message)
        yield ", ".join(self._place(evidence)) if evidence else ""
        # The sheet may be passed around, and withheld words were given in confidence.
        yield evidence.passage if evidence and not finding.verdict.endswith("off_record") else ""
        yield f"{_signed(accepted)}: {accepted.reason}" if accepted else ""

    def _place(self, evidence: Evidence) -> Iterator[str]:
        yield evidence.source
        if evidence.page:
            yield self._say("page", evidence.page)
        if evidence.slide:
            yield self._say("slide", evidence.slide)
        yield from filter(None, (evidence.sheet, evidence.time_code, evidence.speaker))

    def _say(self, key: str, *values: object) -> str:
        return str(self._words[key].format(*values))


def _signed(by: Signature) -> str:
    return ", ".join(filter(None, [by.name, f"{by.at:%Y-%m-%d %H:%M} UTC"]))


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(map(_escaped, cells))} |"


def _escaped(words: str) -> str:
    """Keep users' words as words, whatever marks of Markdown they hold."""
    return _MARKS.sub(r"\\\g<0>", " ".join(words.split()))
