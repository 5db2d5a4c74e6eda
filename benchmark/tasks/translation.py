"""Scores the translation of a document in parts. Published rows are WMT19, German to English."""

from collections.abc import Sequence
from typing import Self

from pydantic import AliasChoices, Field, model_validator

from recipe_engine.benchmark.instruction import Document, Piece
from recipe_engine.benchmark.tasks.bleu import BleuInstruction, Text


class TranslationInstruction(BleuInstruction):
    answer_form = "the translation of the whole document"

    # A row in other languages names them, and may call these two `document` and `reference`.
    document_de: Text = Field(validation_alias=AliasChoices("document_de", "document"))
    document_en: Text = Field(validation_alias=AliasChoices("document_en", "reference"))
    source_language: Text = "German"
    target_language: Text = "English"

    @model_validator(mode="after")
    def _shards_hold_the_document(self) -> Self:
        parts = "".join(each.shard for each in self.shards)
        if "".join(parts.split()) != "".join(self.document_de.split()):
            raise ValueError(
                "shards: Joined in order, they differ from the document to translate. "
                "Cut that document into parts, and add or change nothing."
            )
        return self

    def context(self) -> str:
        return (
            f"Translate the user's document from {self.source_language} into "
            f"{self.target_language}. All the {self.source_language} text that you have been "
            "given is one document, in order. Reply with the translation of all of it, "
            "from its first line to its last, and nothing else."
        )

    def original(self) -> str:
        return self.document_de

    def pieces(self) -> list[Piece]:
        # Some published rows end in an empty shard, which would be a turn that says nothing.
        filled = [each for each in self.shards if each.shard.strip()]
        return [
            Piece(each.shard_id, each.shard, "", (Document(f"Part {number}", each.shard),))
            for number, each in enumerate(filled, 1)
        ]

    def right_answers(self) -> Sequence[str]:
        return [self.document_en]


TASK = TranslationInstruction
