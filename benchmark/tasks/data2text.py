"""Scores a table's description in one sentence. The published rows are built on ToTTo."""

from collections.abc import Sequence

from pydantic import Field

from recipe_engine.benchmark.instruction import Document, Piece, Shard
from recipe_engine.benchmark.tasks.bleu import BleuInstruction, Text


class Data2TextInstruction(BleuInstruction):
    answer_form = "one sentence that describes the table"

    table_html: Text
    table_highlighted_html: str = ""
    fewshot_descriptions: str = ""
    metadata: dict[str, str | int | float | None] = Field(default_factory=dict)
    references: tuple[Text, ...] = Field(min_length=1)
    # For a row whose shards ask for more than the fields above can say.
    fully_specified_question: str = ""

    def context(self) -> str:
        return (
            "You describe tables. Reply with the complete description and nothing else, "
            "taking account of everything that the user has given you."
        )

    def original(self) -> str:
        if self.fully_specified_question.strip():
            return self.fully_specified_question
        parts = ["Describe this table in a single sentence of no more than 30 words."]
        if self.table_highlighted_html.strip():
            parts[0] += ' Concentrate on the cells that have the class "highlighted".'
        parts.append(self.table_highlighted_html.strip() or self.table_html.strip())
        if facts := [f"{name}: {value}" for name, value in self.metadata.items() if value]:
            parts.append("\n".join(["About the table:", *facts]))
        if examples := self.fewshot_descriptions.strip():
            parts.append(f"These sentences, about other tables, show the style:\n{examples}")
        return "\n\n".join(parts)

    def pieces(self) -> list[Piece]:
        return [self._piece(each) for each in self.shards]

    def right_answers(self) -> Sequence[str]:
        return self.references

    def _piece(self, shard: Shard) -> Piece:
        known = [
            Document("Table", self.table_html.strip()),
            Document("Highlighted table", self.table_highlighted_html.strip()),
            Document("Example descriptions", self.fewshot_descriptions.strip()),
        ]
        rest, found = shard.shard, []
        # The longest first, as one may hold another.
        for document in sorted(known, key=lambda each: -len(each.text)):
            if document.text and document.text in rest:
                before, _, after = rest.partition(document.text)
                rest = f"{before.rstrip()} (see the document: {document.name})\n{after.lstrip()}"
                found.append(document)
        found.sort(key=lambda each: shard.shard.index(each.text))
        return Piece(shard.shard_id, shard.shard, rest.strip(), tuple(found))


TASK = Data2TextInstruction
