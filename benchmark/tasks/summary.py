"""Scores a summary with citations. The published rows are built on Summary of a Haystack."""

import re
from collections import Counter
from collections.abc import Iterable
from statistics import fmean
from typing import Self
from unicodedata import normalize

from pydantic import ConfigDict, Field, model_validator

from recipe_engine.benchmark.instruction import (
    FULL_MARKS,
    Ask,
    Document,
    Instruction,
    Piece,
    Score,
    Shard,
)
from recipe_engine.benchmark.tasks.coverage import bullets_of, judge_coverage
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.record import Record

MOST_WORDS = 300

_CITATION = re.compile(r"\[([\d,、 ]+)\]")
_KINDS = {"conv": "conversations", "news": "news articles"}


class NumberedDocument(Record):
    document_index: int = Field(ge=0)
    document_text: str


class Insight(Record):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    insight_id: str
    insight: str = Field(min_length=1)


class DocumentShard(Shard):
    shard: str = ""
    doc_idxs: tuple[int, ...] = ()


class SummaryInstruction(Instruction):
    in_order = True
    judged = True
    answer_form = "a summary in bullet points, with citations such as [2]"

    shards: tuple[DocumentShard, ...] = Field(min_length=1)
    topic: str
    query: str = Field(min_length=1)
    domain: str = ""
    documents: tuple[NumberedDocument, ...] = Field(min_length=1)
    insights: tuple[Insight, ...] = Field(min_length=1)
    insightid2ref_citations: dict[str, tuple[int, ...]]

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        counts = Counter(each.document_index for each in self.documents)
        sent = {index for shard in self.shards for index in shard.doc_idxs}
        if repeated := [index for index, count in counts.items() if count > 1]:
            raise ValueError(f"documents: Two have the index {_listed(repeated)}. Change one.")
        if unknown := sent - counts.keys():
            raise ValueError(f"doc_idxs: There is no document {_listed(unknown)}. Remove it.")
        if unsent := counts.keys() - sent:
            raise ValueError(f"doc_idxs: No shard has document {_listed(unsent)}. Add it to one.")
        citations = self.insightid2ref_citations
        bare = [each.insight_id for each in self.insights if not citations.get(each.insight_id)]
        if bare or not self._targets():
            raise ValueError(
                "insightid2ref_citations: It gives none of the row's documents for "
                f"{', '.join(bare) or 'any insight'}. List the documents that state it."
            )
        return self

    def context(self) -> str:
        count = len(self._targets())
        return (
            f"You summarise the user's numbered {_KINDS.get(self.domain, 'documents')}.\n"
            f"Topic: {self.topic}\n"
            f"Question: {self.query}\n"
            "Reply with one complete summary that answers the question from all the documents "
            f"that you have been given, and nothing else. Write {count} bullet "
            f"{'point' if count == 1 else 'points'}, each on one line and each a separate, "
            "specific insight. End each with the number of every document that supports it, in "
            f"square brackets, in the form [n][m]. Use at most {MOST_WORDS} words in all."
        )

    def original(self) -> str:
        documents = (self._document(each.document_index) for each in self.documents)
        return _said((each.shard for each in self.shards), documents)

    def pieces(self) -> list[Piece]:
        pieces = []
        sent: set[int] = set()
        for shard in self.shards:
            new = [index for index in dict.fromkeys(shard.doc_idxs) if index not in sent]
            sent.update(new)
            documents = tuple(map(self._document, new))
            text = _said([shard.shard], documents)
            pieces.append(Piece(shard.shard_id, text, shard.shard.strip(), documents))
        return pieces

    def judge_calls(self) -> int:
        return len(self._targets())

    async def score(self, answer: str, judge: Ask | None = None) -> Score:
        if judge is None:
            message = "A model has to judge the summary task. Name one with --judge."
            raise RecipeEngineError("judge_needed", message)
        bullets = bullets_of(answer, MOST_WORDS)
        if not bullets:
            return Score(0, "The summary is blank.")
        marks, notes = [], []
        for number, (insight, sources) in enumerate(self._targets(), 1):
            credit, bullet = await judge_coverage(judge, bullets, insight)
            if bullet is None:
                marks.append(0.0)
                notes.append(f"Insight {number}: not covered.")
                continue
            cited = _citations(bullets[bullet - 1])
            f1 = 2 * len(cited & sources) / (len(cited) + len(sources))
            marks.append(credit * f1)
            covered = "covered" if credit == 1 else "partly covered"
            notes.append(f"Insight {number}: {covered} by bullet {bullet}, citation F1 {f1:.2f}.")
        if bullets != bullets_of(answer):
            notes.append(f"The summary was cut to {MOST_WORDS} words.")
        return Score(FULL_MARKS * fmean(marks), " ".join(notes))

    def _targets(self) -> list[tuple[str, set[int]]]:
        """Lists each insight that the row's documents state, with those documents' numbers.

        Published rows also list documents of the haystack that the model is never shown.
        """
        given = {each.document_index for each in self.documents}
        return [
            (each.insight, sources)
            for each in self.insights
            if (sources := given.intersection(self.insightid2ref_citations[each.insight_id]))
        ]

    def _document(self, index: int) -> Document:
        text = next(each.document_text for each in self.documents if each.document_index == index)
        return Document(f"Document {index}", text)


def _said(words: Iterable[str], documents: Iterable[Document]) -> str:
    parts = [*words, *(f"{name}:\n{text}" for name, text in documents)]
    return "\n\n".join(part for part in parts if part.strip())


def _citations(bullet: str) -> set[int]:
    groups = _CITATION.findall(normalize("NFKC", bullet))
    return {int(number) for group in groups for number in re.findall(r"\d{1,18}", group)}


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(numbers)))


TASK = SummaryInstruction
