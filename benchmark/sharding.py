"""Cuts a user's own instructions into shards: segment, rephrase, verify."""

import asyncio
import hashlib
import json
import random
from collections.abc import Callable
from pathlib import Path
from statistics import mean
from typing import Any

from pydantic import BaseModel

from recipe_engine.benchmark.dataset import DatasetError, load_row, read_rows
from recipe_engine.benchmark.helper_replies import json_object_in
from recipe_engine.benchmark.instruction import Instruction, Shard
from recipe_engine.benchmark.records import Condition, Method, Trial
from recipe_engine.benchmark.results import replace_file
from recipe_engine.benchmark.simulation.budget import StoppedError
from recipe_engine.benchmark.simulation.calls import Calls
from recipe_engine.benchmark.simulation.conversation import play
from recipe_engine.benchmark.simulation.models import BenchmarkModels
from recipe_engine.common.errors import FatalError, RecipeEngineError

FEWEST_SHARDS = 3
SHARE_OF_FULL = 0.8

Row = dict[str, Any]

_METHOD = Method(temperature=1, max_output_tokens=1000)
_SEGMENT = (
    "Cut this instruction into its separate pieces of information. Each piece is a stretch of the "
    "instruction, copied exactly, that holds one fact, condition or request. Pieces do not "
    "overlap, and together they leave out nothing that is needed to carry it out.\n\n"
    "The instruction, as a JSON string:\n{instruction}\n\n"
    'Reply with JSON alone: {{"segments": ["…", "…"]}}'
)
_REPHRASE = (
    "Rewrite the pieces of an instruction as short chat messages, in its language. The first "
    "message says only what is wanted. Each other message adds one fact or condition, and makes "
    "sense wherever it comes after the first. Together they say all that the instruction says, and "
    "no more. Do not carry it out.\n\n"
    "The instruction, as a JSON string:\n{instruction}\n\nIts pieces:\n{segments}\n\n"
    'Reply with JSON alone: {{"shards": ["the first message", "…"]}}'
)


class ShardingSummary(BaseModel):
    """Sums up a sharding. The same command retries `errors`, the rows that a provider failed."""

    file: str
    rejected_file: str
    accepted: int
    rejected: int
    errors: list[str]


class Sharder:
    """Shards the rows that the output files lack. The rest are kept as they are, with any edits."""

    def __init__(self, source: Path, out: Path, task: str | None) -> None:
        if out.is_dir() or not out.parent.is_dir():
            message = f"{out} cannot be written. Name a file, in a folder that exists."
            raise FatalError("cannot_write", message)
        self._files = {True: out, False: out.with_name(f"{out.stem}.rejected.json")}
        if source.resolve() in (file.resolve() for file in self._files.values()):
            raise FatalError("cannot_write", f"That would overwrite {source}. Change --out.")
        self._rows = {
            accepted: read_rows(file) if file.exists() else []
            for accepted, file in self._files.items()
        }
        done = {row.get("task_id") for rows in self._rows.values() for row in rows}
        self.to_do = [each for each in _unsharded(source, task) if each[1].task_id not in done]
        self._errors: list[str] = []

    async def run(
        self, models: BenchmarkModels, model: str, runs: int, on_row: Callable[[], None]
    ) -> ShardingSummary:
        for row, instruction in self.to_do:
            try:
                self._save({**row, **await _shard(instruction, models, model, runs)})
            except FatalError:
                raise
            except RecipeEngineError as error:
                self._errors.append(f"{instruction.task_id}: {error}")
                if isinstance(error, StoppedError):
                    break
            on_row()
        return ShardingSummary(
            file=str(self._files[True]),
            rejected_file=str(self._files[False]),
            accepted=len(self._rows[True]),
            rejected=len(self._rows[False]),
            errors=self._errors,
        )

    def _save(self, row: Row) -> None:
        accepted = row["sharding"]["rejected_because"] is None
        self._rows[accepted].append(row)
        text = json.dumps(self._rows[accepted], ensure_ascii=False, indent=2)
        replace_file(self._files[accepted], text + "\n")


def _unsharded(source: Path, task: str | None) -> list[tuple[Row, Instruction]]:
    found: dict[str, tuple[Row, Instruction]] = {}
    faults = []
    for number, given in enumerate(read_rows(source), 1):
        # By content, so that it stays the same when rows are added above.
        digest = hashlib.sha256(json.dumps(given, sort_keys=True).encode()).hexdigest()[:8]
        row = {"task_id": f"{source.stem}/{digest}", **({"task": task} if task else {}), **given}
        try:
            instruction = load_row(
                {**row, "shards": [{"shard_id": 1, "shard": "-"}]}, source.parent
            )
            if instruction.in_order:
                raise ValueError(
                    f"The shards of {instruction.task} are documents: cut them by hand."
                )
            if instruction.task_id in found:
                raise ValueError("It repeats an earlier row, or its task_id. Change or remove it.")
        except ValueError as error:
            faults.append(f"{source}, row {number}: {error}")
        else:
            instruction.require_ready()
            found[instruction.task_id] = row, instruction
    if faults:
        raise DatasetError("\n".join(faults))
    return list(found.values())


async def _shard(instruction: Instruction, models: BenchmarkModels, model: str, runs: int) -> Row:
    ask = Calls(models, _METHOD).helper("sharder", model)
    quoted = json.dumps(instruction.original(), ensure_ascii=False)
    segments = await ask(_SEGMENT.format(instruction=quoted), _texts_under("segments"))
    texts: list[str] = []
    if len(segments) >= FEWEST_SHARDS:
        listed = json.dumps(segments, ensure_ascii=False)
        prompt = _REPHRASE.format(instruction=quoted, segments=listed)
        texts = await ask(prompt, _texts_under("shards"))
    shards = [Shard(shard_id=number, shard=text) for number, text in enumerate(texts, 1)]
    scores: dict[str, float] = {}
    if len(shards) >= FEWEST_SHARDS:
        scores = await _verify(instruction, shards, models, model, runs)
    return {
        "shards": [shard.model_dump() for shard in shards],
        "sharding": {
            "written_by_model": model,
            "segments": segments,
            "runs": runs,
            "scores": scores,
            "rejected_because": _rejection(scores),
        },
    }


async def _verify(
    instruction: Instruction, shards: list[Shard], models: BenchmarkModels, model: str, runs: int
) -> dict[str, float]:
    async def performance(condition: Condition, orders: list[list[Shard]]) -> float:
        trial = Trial(instruction.task, instruction.task_id, condition, model, 1)
        versions = [instruction.model_copy(update={"shards": tuple(each)}) for each in orders]
        played = await asyncio.gather(
            *(play(trial, version, _METHOD, Calls(models, _METHOD)) for version in versions)
        )
        for _, error in played:
            if error:
                raise error
        return mean(each.score or 0.0 for each, _ in played)

    chance = random.Random(instruction.task_id)
    first, *rest = shards
    shuffled = [[first, *chance.sample(rest, len(rest))] for _ in range(runs)]
    return {
        "full": await performance("full", [shards] * runs),
        "concat": await performance("concat", [shards] * runs),
        "shuffled_concat": await performance("concat", shuffled),
    }


def _rejection(scores: dict[str, float]) -> str | None:
    if not scores:
        return f"It has fewer than {FEWEST_SHARDS} pieces."
    if not scores["full"]:
        return "The model never solves the original, so the shards cannot be verified."
    if low := [name for name, score in scores.items() if score < SHARE_OF_FULL * scores["full"]]:
        return f"Below {SHARE_OF_FULL:.0%} of full: {', '.join(low)}."
    return None


def _texts_under(key: str) -> Callable[[str], list[str]]:
    def parse(reply: str) -> list[str]:
        texts = json_object_in(reply).get(key)
        if not isinstance(texts, list) or not all(isinstance(t, str) and t.strip() for t in texts):
            raise ValueError(f"'{key}' is not a list of texts")
        return texts

    return parse
