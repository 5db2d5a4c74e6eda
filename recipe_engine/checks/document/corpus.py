"""Everything that counts as proof, as one text to search."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from recipe_engine.checks.document.analysed import AnalysedText
from recipe_engine.checks.document.index import LetterIndex
from recipe_engine.checks.document.mapped import Mapped, Range, normalised, unchanged
from recipe_engine.checks.document.spans import Spans
from recipe_engine.checks.document.withheld.stretch import Stretch
from recipe_engine.checks.finding import Evidence
from recipe_engine.common.lazy import cached_property
from recipe_engine.sources.source import Passage, Source

if TYPE_CHECKING:
    from recipe_engine.checks.document.people import People

# Nothing that a check matches reaches across it.
BETWEEN_SOURCES = "\n\n\f\n\n"

_STRUCK_OUT = re.compile(r"~~[^~\n]+~~")
# It is no character, so no source has it.
_HIDDEN = "\uffff"
_HIDDEN_WORDS = re.compile(rf"{_HIDDEN}(?:\s*+{_HIDDEN})*+")
_CONTEXT = 160
# It opens with a set of characters, so that the search leaps over all others.
_SENTENCE_END = re.compile(
    r"""[.!?。！？\n](?:(?<=[.!?])["'”’)]*\s+(?=[^a-z\d])|(?<=[。！？])[」』）]*\s*|(?<=\n)\n)"""
)


class _Part(NamedTuple):
    name: str
    source: Source | None
    passage: Passage


class Corpus(AnalysedText):
    """Positions are those of `text`. `statements` are inputs or notes, by name.

    Words that are off the record, embargoed at `now` or taken back are blanked with spaces,
    unless `withholds` is false. With no `now`, every embargo holds.
    """

    def __init__(
        self,
        sources: Sequence[Source],
        statements: Mapping[str, str],
        now: datetime | None = None,
        *,
        withholds: bool = True,
    ) -> None:
        self._given, self._now, self._withholds = (sources, statements), now, withholds
        self._has_files = any(source.text.strip() for source in sources)
        self.has_sources = self._has_files or any(map(str.strip, statements.values()))
        self._parts: list[_Part] = []
        self._starts: list[int] = []
        texts: list[str] = []
        size = 0
        for name, source, passages in (
            *((source.name, source, source.passages) for source in sources),
            *((name, None, (Passage(text=text),)) for name, text in statements.items()),
        ):
            for passage in passages:
                self._parts.append(_Part(name, source, passage))
                self._starts.append(size)
                size += len(passage.text) + len("\n\n")
            if passages:
                texts.append(source.text if source else passages[0].text)
                size += len(BETWEEN_SOURCES) - len("\n\n")
        self._raw = BETWEEN_SOURCES.join(texts)
        self.size = len(self._raw)

    @cached_property
    def _normalised(self) -> Mapped:
        struck = ((*match.span(), "") for match in _STRUCK_OUT.finditer(self._raw))
        return normalised(unchanged(self._raw).edited(struck))

    @property
    def text(self) -> str:
        """Normalised as a draft's `prose` is. What a source has struck out is left out."""
        return self._usable

    @cached_property
    def stretches(self) -> list[Stretch]:
        """What the sources withhold, in order."""
        # Its patterns are slow to compile, and loading a recipe does not need them.
        from recipe_engine.checks.document.turns import Turns
        from recipe_engine.checks.document.withheld.finding import stretches_in

        text = self._normalised.text
        turns = Turns(text, self.captioned_speaker_at)
        return stretches_in(text, BETWEEN_SOURCES, turns, self._now, self._is_fact_at)

    def stretches_as_written(self) -> list[Stretch]:
        """The same, by their places in the sources' own text."""
        origin = self._normalised.origin
        return [Stretch(*origin(each.start, each.end), *each[2:]) for each in self.stretches]

    @cached_property
    def withheld(self) -> "Corpus | None":
        """The same sources with nothing blanked, or None if nothing is."""
        if not self._blanked:
            return None
        whole = Corpus(*self._given, withholds=False)
        whole._normalised, whole.stretches = self._normalised, self.stretches
        return whole

    def blanked_within(self, start: int, end: int) -> list[Stretch]:
        stretches = self.stretches if self._withholds else []
        first = bisect_right(stretches, start, key=lambda each: each.end)
        return stretches[first : bisect_right(stretches, end - 1, key=lambda each: each.start)]

    def stretch_near(self, start: int, end: int) -> Stretch:
        index = bisect_right(self.stretches, start, key=lambda each: each.end)
        near = self.stretches[max(0, index - 1) : index + 1]
        return min(near, key=lambda each: max(each.start - end, start - each.end))

    @property
    def _blanked(self) -> list[Range]:
        return [each[:2] for each in self.stretches] if self._withholds else []

    @cached_property
    def _usable(self) -> str:
        return _filled(self._normalised.text, self._blanked, " ")

    @cached_property
    def _shown(self) -> str:
        return _filled(self._raw, [self._normalised.origin(*at) for at in self._blanked], _HIDDEN)

    @cached_property
    def index(self) -> LetterIndex:
        return LetterIndex(self.letters)

    @cached_property
    def people(self) -> "People":
        # Its patterns are slow to compile, and loading a recipe does not need them.
        from recipe_engine.checks.document.people import People

        return People(self.text, self.index)

    def passages(self) -> Iterator[tuple[int, Passage]]:
        """Each passage, with its start."""
        starts = self._normalised.places.searchsorted(self._starts).tolist()
        for start, place, (_, _, passage) in zip(starts, self._starts, self._parts, strict=True):
            text = self._shown[place : place + len(passage.text)].replace(_HIDDEN, " ")
            yield (
                start,
                passage if text == passage.text else passage.model_copy(update={"text": text}),
            )

    def source_texts(self) -> Iterator[str]:
        """The part of `text` that each source has. Inputs count only if there is no source."""
        start = 0
        for text in self.text.split(BETWEEN_SOURCES):
            if text.strip() and (self._part_at(start).source or not self._has_files):
                yield text
            start += len(text) + len(BETWEEN_SOURCES)

    def passage_at(self, position: int) -> Passage:
        return self._part_at(position).passage

    def captioned_speaker_at(self, position: int) -> str | None:
        return self.passage_at(position).speaker

    def as_written(self, start: int, end: int) -> str:
        return _elided(self._shown[slice(*self._normalised.origin(start, end))])

    def evidence(self, start: int, end: int) -> Evidence:
        """The sentences around a stretch, as the source has them."""
        start, end = self._normalised.origin(start, end)
        first, last = self._index(start), self._index(max(start, end - 1))
        name, source, passage = self._parts[first]
        covered = [part.passage for part in self._parts[first : last + 1]]
        lowest = max(self._starts[first], start - _CONTEXT)
        highest = min(self._starts[last] + len(self._parts[last].passage.text), end + _CONTEXT)
        opening, shown = lowest, self._shown
        for match in _SENTENCE_END.finditer(shown, lowest, start + 1):
            if match.end() <= start:
                opening = match.end()
        after = _SENTENCE_END.search(shown, max(start, end - 1), highest)
        before, words = _elided(shown[opening:start]), _elided(shown[start:end])
        text = before + words + _elided(shown[end : after.end() if after else highest]).rstrip()
        return Evidence(
            source=name,
            source_id=source.id if source else None,
            page=passage.page,
            slide=passage.slide,
            sheet=passage.sheet,
            time_code=passage.time_code,
            speaker=passage.speaker,
            start_seconds=passage.start_seconds,
            end_seconds=covered[-1].end_seconds,
            machine=next((each.machine for each in covered if each.machine), None),
            passage=text,
            span=Spans(text).of(len(before), len(before + words)),
        )

    def _is_fact_at(self, position: int) -> bool:
        source = self._part_at(position).source
        return source is not None and source.kind == "fact"

    def _part_at(self, position: int) -> _Part:
        return self._parts[self._index(self._normalised.origin(position, position)[0])]

    def _index(self, place: int) -> int:
        return bisect_right(self._starts, place) - 1


def _filled(text: str, places: Sequence[Range], filler: str) -> str:
    """Overwrite the places, which are in order, and keep their line breaks."""
    parts, done = [], 0
    for start, end in places:
        lines = text[max(start, done) : end].split("\n")
        parts += [text[done:start], "\n".join(filler * len(line) for line in lines)]
        done = max(done, end)
    return "".join([*parts, text[done:]])


def _elided(text: str) -> str:
    return _HIDDEN_WORDS.sub("[…]", text)
