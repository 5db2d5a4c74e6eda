"""What a check is given, and what it answers."""

from dataclasses import dataclass
from typing import NamedTuple

from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.mapped import Range
from recipe_engine.checks.finding import Evidence, Status
from recipe_engine.checks.style.rules import HouseStyle
from recipe_engine.common.lazy import cached_property

# As a failed verdict's message, it stands for the sentence of the requirement that was not met.
IN_THE_REQUIREMENTS_WORDS = ""


class Verdict(NamedTuple):
    status: Status
    # A stable word, such as `tidied`.
    name: str
    message: str
    # In the draft's `raw` text. None for a verdict on the whole of it.
    at: Range | None = None
    # In the corpus's `text`, or for `from_note` in that of the notes.
    evidence: Range | None = None
    suggestion: str | None = None
    # The evidence of a judge's earlier answer, which was looked up then.
    recalled: Evidence | None = None


@dataclass(frozen=True)
class Case:
    draft: Draft
    # Only what may be used: the sources, and the inputs that are declared as evidence.
    corpus: Corpus
    style: HouseStyle | None = None
    # The editor's notes and the other inputs, which prove nothing.
    notes: Corpus | None = None
    # The recipe's own sentences, which may dictate a line of the draft.
    recipe_text: str = ""

    @property
    def size(self) -> int:
        return len(self.draft.raw) + self.corpus.size

    @property
    def withheld(self) -> Corpus | None:
        """The corpus with its withheld `stretches` in place. Positions are the same in both."""
        return self.corpus.withheld

    def off_record(self, at: Range | None, evidence: Range | None) -> Verdict:
        """Give the verdict on words that only `withheld` bears out."""
        assert self.withheld
        if at and self._is_marked(at):
            message = "The draft marks this as off the record. Remove it before you publish."
            return Verdict("skipped", "marked_off_record", message, at, evidence)
        message = self.withheld.stretch_near(*evidence or (0, 0)).message
        return Verdict("failed", "off_record", message, at, evidence)

    def from_note(self, at: Range | None, evidence: Range | None) -> Verdict:
        """Give the verdict on words that only `notes` bears out."""
        message = "Only a note or an input has this, and no source. Check it yourself."
        return Verdict("skipped", "from_note", message, at, evidence)

    def evidence(self, verdict: Verdict) -> Evidence | None:
        if not verdict.evidence:
            return verdict.recalled
        other = self.withheld if verdict.name.endswith("off_record") else None
        text = self.notes if verdict.name == "from_note" else other
        return (text or self.corpus).evidence(*verdict.evidence)

    def _is_marked(self, at: Range) -> bool:
        return any(start <= at[0] and at[1] <= end for start, end in self._marked)

    @cached_property
    def _marked(self) -> list[Range]:
        """A cleaned transcript keeps what was off the record, between marks."""
        from recipe_engine.checks.document.withheld.cues import pattern

        prose = self.draft.prose
        return [prose.origin(*each.span()) for each in pattern("marked").finditer(prose.text)]
