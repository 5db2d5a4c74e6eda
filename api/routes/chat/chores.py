"""Answers Open WebUI's chores as a run that has ended, so that every protocol can give them."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime

from recipe_engine.api.routes.chat.open_webui import answer_to_chore
from recipe_engine.api.routes.chat.outcome import Piece
from recipe_engine.api.routes.chat.request import ChatRequest
from recipe_engine.providers.call import Usage
from recipe_engine.runs.records import Prompt, Run


def chore_in(chat: ChatRequest) -> Run | None:
    """The run is not stored, and calls no model."""
    # The instructions of a response come after what the user said.
    said = [each for each in chat.messages if each.role not in ("system", "developer")]
    if not (said and (answer := answer_to_chore(said[-1].text))):
        return None
    return Run(
        id="no_run",
        status="succeeded",
        output=answer,
        usage=Usage(input_tokens=0, output_tokens=0),
        inputs={},
        sources=(),
        recipe_id=chat.model,
        recipe_version="",
        model="",
        provider="",
        story_id="",
        created_at=datetime.now(UTC),
        prompt=Prompt(messages=(), estimated_tokens=0),
    )


async def pieces_of_chore(chore: Run) -> AsyncIterator[Piece]:
    yield chore.output
    yield chore
