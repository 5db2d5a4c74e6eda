"""Reads the conversation logs of *LLMs Get Lost In Multi-Turn Conversation* and of its forks."""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, get_args

from pydantic import BaseModel, Field, ValidationError

from recipe_engine.benchmark.dataset import task_named
from recipe_engine.benchmark.instruction import FULL_MARKS
from recipe_engine.benchmark.records import ReplyKind, Turn
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.text import mended
from recipe_engine.common.tokens import estimate_tokens
from recipe_engine.providers.call import Usage

_MODELS = {"llama3.1-8b-inst": "llama3.1-8b-instruct"}
_KINDS = {kind: kind for kind in get_args(ReplyKind)} | {"refuse": "refusal"}
_OLD_ID = re.compile(r"^(sharded-(?:GSM8K|BFCL|HumanEval|livecodebench))-")


class _LoggedScore(BaseModel):
    is_correct: bool | None = None
    # The BLEU of a perfect answer is logged as a hair over 1.
    score: float | None = Field(default=None, ge=0, le=1.001, allow_inf_nan=False)

    def marks(self) -> float | None:
        if self.is_correct:
            return FULL_MARKS
        if self.score is not None:
            return FULL_MARKS * min(self.score, 1)
        return None if self.is_correct is None else 0


class _Line(_LoggedScore):
    conv_id: Any = None
    conv_type: str
    task: str = Field(min_length=1)
    task_id: str = Field(min_length=1)
    assistant_model: str = Field(min_length=1)
    trace: list[dict[str, Any]]


class LoggedConversation(NamedTuple):
    """Holds one conversation of a log, with our names for its task, instruction and model."""

    # The same in every copy of the conversation, and in no other.
    key: str
    task: str
    instruction_id: str
    conv_type: str
    model: str
    context: str
    turns: tuple[Turn, ...]
    # None if the log gives no verdict on an answer that needs one.
    score: float | None


def read_logs(files: Sequence[Path]) -> tuple[list[LoggedConversation], list[str]]:
    """Returns the conversations, and a warning for each bad line. A file needs one good line."""
    conversations: list[LoggedConversation] = []
    warnings: list[str] = []
    for file in files:
        found, faults = [], []
        for number, line in _lines(file):
            try:
                found.append(_read_line(line))
            except ValueError as error:
                faults.append(f"Line {number} of {file} is skipped: {error}.")
        if not found:
            raise _invalid(" ".join([f"{file} holds no logged conversation.", *faults[:1]]))
        conversations += found
        warnings += faults
    return conversations, warnings


def id_key(instruction_id: str) -> str:
    """Gives one key to a row's id and to the older logs' form of it, which has - for /."""
    return instruction_id.replace("/", "-")


def _lines(file: Path) -> Iterator[tuple[int, bytes]]:
    try:
        with file.open("rb") as stream:
            yield from (pair for pair in enumerate(stream, 1) if pair[1].strip())
    except OSError as error:
        raise _invalid(f"{file} cannot be read: {error.strerror}.") from None


def _read_line(data: bytes) -> LoggedConversation:
    try:
        # Models' replies can hold half a character, which no results file could store.
        text = mended(json.dumps(json.loads(data), ensure_ascii=False))
    except (ValueError, RecursionError):
        raise ValueError("it is not JSON") from None
    try:
        line = _Line.model_validate_json(text)
        context, turns = _read_trace(line.trace)
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"]))
        raise ValueError(f"{field}: {fault['msg']}" if field else "it is not an object") from None
    if not turns:
        raise ValueError("its trace has no reply")
    task = line.task
    with suppress(ValueError):  # Forks add tasks of their own.
        task = task_named(task)
    names = (
        task,
        _OLD_ID.sub(r"\1/", line.task_id),
        line.conv_type,
        _MODELS.get(line.assistant_model, line.assistant_model),
    )
    # Two runs can be alike word for word, and two logs can number their conversations alike.
    identity = [line.conv_id or line.trace, names, [(turn.user, turn.reply) for turn in turns]]
    key = hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:32]
    return LoggedConversation(key, *names, context, turns, _final_score(line, turns))


def _final_score(line: _Line, turns: Sequence[Turn]) -> float | None:
    if (score := line.marks()) is not None:
        return score
    if attempts := [turn for turn in turns if turn.kind == "answer_attempt"]:
        return attempts[-1].score
    return 0 if all(turn.kind for turn in turns) else None


def _read_trace(trace: Sequence[dict[str, Any]]) -> tuple[str, tuple[Turn, ...]]:
    """Reads a trace's context and turns, passing over entries of other roles and types."""
    context: list[str] = []
    said: list[str] = []
    shard_ids: list[int] = []
    turns: list[dict[str, Any]] = []
    history = 0
    for entry in trace:
        role, content = entry.get("role"), entry.get("content")
        if role in ("system", "user"):
            (context if role == "system" else said).append(_text(content))
            history += estimate_tokens(_text(content))
        elif role == "assistant":
            reply = _text(content)
            usage = Usage(input_tokens=history, output_tokens=estimate_tokens(reply))
            turns.append({"user": "\n\n".join(said), "reply": reply, "usage": usage})
            turns[-1]["shard_ids"] = shard_ids
            history += estimate_tokens(reply)
            said, shard_ids = [], []
        elif role == "log" and isinstance(content, dict):
            if content.get("type") in ("hint_revealed", "shard_revealed"):
                earlier = {each for turn in turns for each in turn["shard_ids"]} | {*shard_ids}
                shard = str(content.get("shard_id", content.get("hint_id")))
                # The simulator logs -1 when it reveals none, and at times reveals one again.
                if shard.isdecimal() and int(shard) not in earlier:
                    # The entry follows the user's words, but a fork may write it after the reply.
                    (shard_ids if said or not turns else turns[-1]["shard_ids"]).append(int(shard))
            elif turns:
                turns[-1] |= _remarks(content)
    return "\n\n".join(context), tuple(map(Turn.model_validate, turns))


def _remarks(entry: dict[str, Any]) -> dict[str, Any]:
    """Turns what a log entry says of the reply before it into fields of that turn."""
    if entry.get("type") == "system-verification":
        response = entry.get("response")
        kind = response.get("response_type") if isinstance(response, dict) else response
        return {"kind": _KINDS.get(str(kind))}
    if entry.get("type") == "answer-evaluation":
        answer, outcome = entry.get("exact_answer"), entry.get("evaluation_return")
        error = outcome.get("error") if isinstance(outcome, dict) else None
        return {
            "kind": "answer_attempt",
            "answer": None if answer is None else _text(answer),
            "score": _LoggedScore.model_validate(entry).marks(),
            "detail": " ".join(map(_text, error)) if isinstance(error, list) else _text(error),
        }
    return {}


def _text(content: Any) -> str:
    if content is None or isinstance(content, str):
        return content or ""
    return json.dumps(content, ensure_ascii=False)


def _invalid(problem: str) -> RecipeEngineError:
    cure = "Name a log in the paper's format: JSON Lines, with a conversation on each line."
    return RecipeEngineError("invalid_log", mended(f"{problem} {cure}"))
