"""Everything that counts as proof, as one text to search."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from recipe_engine.checks.document.analysed import AnalysedText
from recipe_engine.checks.document.mapped import Mapped, letters, normalised, unchanged
from recipe_engine.checks.document.spans import Spans
from recipe_engine.checks.finding import Evidence
from recipe_engine.common.lazy import cached_property
from recipe_engine.sources.source import Passage, Source

# Nothing that a check matches reaches across it.
BETWEEN_SOURCES = "\n\n\f\n\n"

_STRUCK_OUT = re.compile(r"~~[^~\n]+~~")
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
    """Positions are those of `text`. `statements` are the editor's inputs and notes, by name."""

    def __init__(self, sources: Sequence[Source], statements: Mapping[str, str]) -> None:
        self.has_sources = any(source.text.strip() for source in sources)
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
        return self._normalised.text

    @cached_property
    def letters(self) -> Mapped:
        return letters(self.text)

    def passages(self) -> Iterator[tuple[int, Passage]]:
        """Each passage, with its start."""
        starts = self._normalised.places.searchsorted(self._starts).tolist()
        return zip(starts, (part.passage for part in self._parts), strict=True)

    def source_texts(self) -> Iterator[str]:
        """The part of `text` that each source has, without the inputs and notes."""
        start = 0
        for text in self.text.split(BETWEEN_SOURCES):
            if text.strip() and self._part_at(start).source:
                yield text
            start += len(text) + len(BETWEEN_SOURCES)

    def passage_at(self, position: int) -> Passage:
        return self._part_at(position).passage

    def captioned_speaker_at(self, position: int) -> str | None:
        return self.passage_at(position).speaker

    def as_written(self, start: int, end: int) -> str:
        return self._raw[slice(*self._normalised.origin(start, end))]

    def evidence(self, start: int, end: int) -> Evidence:
        """The sentences around a stretch, as the source has them."""
        start, end = self._normalised.origin(start, end)
        first, last = self._index(start), self._index(max(start, end - 1))
        name, source, passage = self._parts[first]
        lowest = max(self._starts[first], start - _CONTEXT)
        highest = min(self._starts[last] + len(self._parts[last].passage.text), end + _CONTEXT)
        opening = lowest
        for match in _SENTENCE_END.finditer(self._raw, lowest, start + 1):
            if match.end() <= start:
                opening = match.end()
        after = _SENTENCE_END.search(self._raw, max(start, end - 1), highest)
        text = self._raw[opening:end] + self._raw[end : after.end() if after else highest].rstrip()
        return Evidence(
            source=name,
            source_id=source.id if source else None,
            page=passage.page,
            slide=passage.slide,
            sheet=passage.sheet,
            time_code=passage.time_code,
            speaker=passage.speaker,
            passage=text,
            span=Spans(text).of(start - opening, end - opening),
        )

    def _part_at(self, position: int) -> _Part:
        return self._parts[self._index(self._normalised.origin(position, position)[0])]

    def _index(self, place: int) -> int:
        return bisect_right(self._starts, place) - 1
