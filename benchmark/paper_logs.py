"""Turns the paper's logs into a results folder, with their scores or with ours."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from recipe_engine.benchmark.instruction import FULL_MARKS, Instruction, Score
from recipe_engine.benchmark.paper_format import LoggedConversation, id_key, read_logs
from recipe_engine.benchmark.records import Condition, Conversation, Manifest, Method, Trial, Turn
from recipe_engine.benchmark.results import ResultsWriter, append_line, read_lines, writing_results
from recipe_engine.common.errors import RecipeEngineError

# Says which run each logged conversation became, so that none is imported twice.
IMPORTED = "imported.jsonl"

_CONDITIONS: tuple[Condition, ...] = ("full", "concat", "sharded", "recap", "snowball")
_MOST_LINES_NAMED = 20


class ImportSummary(BaseModel):
    imported: int = 0
    already_there: int = 0
    skipped: int = 0
    warnings: list[str] = []


class _Imported(BaseModel):
    key: str
    trial: Trial


def import_logs(
    logs: Sequence[Path], out: Path, instructions: Sequence[Instruction] | None = None
) -> ImportSummary:
    """Adds logs to a results folder. With `instructions`, we score each last attempt again."""
    found, faults = read_logs(logs)
    rows = {(each.task, id_key(each.task_id)): each for each in instructions or ()}
    usable: list[tuple[LoggedConversation, Instruction | None]] = []
    reasons: Counter[str] = Counter()
    for logged in found:
        row = rows.get((logged.task, id_key(logged.instruction_id)))
        if reason := _reason_to_skip(logged, row, rescoring=instructions is not None):
            reasons[reason] += 1
        else:
            usable.append((logged, row))
    summary = ImportSummary(
        skipped=len(faults) + reasons.total(), warnings=_warnings(faults, reasons)
    )
    if not usable:
        message = " ".join(["Nothing in these logs can be imported.", *summary.warnings[:5]])
        raise RecipeEngineError("nothing_to_import", message)
    used = {f"{row.task}/{row.task_id}": row for _, row in usable if row}
    for each in used.values():
        each.require_ready()
    manifest = Manifest(
        method=Method(origin="logged" if instructions is None else "rescored", simulator="logged"),
        datasets=tuple(dict.fromkeys(log.name for log in logs)),
        instructions={name: row.digest() for name, row in used.items()},
    )
    with writing_results(out, manifest) as writer:
        asyncio.run(_add_all(usable, writer, summary))
    return summary


def _reason_to_skip(
    logged: LoggedConversation, row: Instruction | None, rescoring: bool
) -> str | None:
    if logged.conv_type not in _CONDITIONS:
        return f"conv_type '{logged.conv_type[:50]}' is none of {', '.join(_CONDITIONS)}"
    if not rescoring:
        return "no verdict is logged; --rescore gives one" if logged.score is None else None
    if row is None:
        return f"the data set lacks their {logged.task[:50]} instructions; name one that has them"
    if row.judged:
        return f"only a judge can score {row.task}; import them without --rescore"
    return None


def _warnings(faults: list[str], reasons: Counter[str]) -> list[str]:
    warnings = faults[:_MOST_LINES_NAMED]
    if len(faults) > _MOST_LINES_NAMED:
        warnings.append(f"More bad lines are skipped: {len(faults) - _MOST_LINES_NAMED}.")
    return warnings + [
        f"Skipped {count} conversation{'s' * (count > 1)}: {reason}."
        for reason, count in reasons.items()
    ]


async def _add_all(
    usable: Sequence[tuple[LoggedConversation, Instruction | None]],
    writer: ResultsWriter,
    summary: ImportSummary,
) -> None:
    # If a kill left a line without its conversation, the next claim to that run replaces it.
    owners = {each.trial: each.key for each in read_lines(writer.folder / IMPORTED, _Imported)}
    keys = {key for trial, key in owners.items() if trial in writer.saved}
    last_runs: Counter[tuple[object, ...]] = Counter()
    for trial in writer.saved:
        last_runs[trial[:-1]] = max(last_runs[trial[:-1]], trial.run)
    # Without the rows, an instruction's shards are those that any of its conversations revealed.
    shards: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
    known: list[Conversation | LoggedConversation] = [
        *writer.saved.values(),
        *(each for each, _ in usable),
    ]
    for each in known:
        shards[each.task, id_key(each.instruction_id)] |= _revealed(each.turns)
    for logged, row in usable:
        if logged.key in keys:
            summary.already_there += 1
            continue
        conversation = Conversation(
            task=logged.task,
            instruction_id=row.task_id if row else logged.instruction_id,
            condition=logged.conv_type,
            model=logged.model,
            run=0,
            context=logged.context,
            turns=logged.turns,
            score=logged.score,
            tokens_estimated=True,
        )
        all_shards = shards[logged.task, id_key(logged.instruction_id)]
        if row:
            conversation = await _rescored(conversation, row)
            all_shards = {piece.id for piece in row.pieces()}
        last_runs[conversation.trial[:-1]] += 1
        conversation = conversation.model_copy(
            update={
                "run": last_runs[conversation.trial[:-1]],
                "stopped_early": _stopped_early(conversation, all_shards),
            }
        )
        append_line(writer.folder / IMPORTED, _Imported(key=logged.key, trial=conversation.trial))
        writer.add(conversation)
        keys.add(logged.key)
        summary.imported += 1


async def _rescored(conversation: Conversation, row: Instruction) -> Conversation:
    turns = [
        turn.model_copy(update={"answer": None, "score": None, "detail": ""})
        for turn in conversation.turns
    ]
    score = Score(0)
    # A reply that nothing classified, such as the only one of `full`, is an attempt.
    attempts = [i for i, turn in enumerate(turns) if turn.kind in ("answer_attempt", None)]
    if attempts:
        last = conversation.turns[attempts[-1]]
        # Our own span comes first, as the log's is at times empty or lacks helper functions.
        answer = row.find_answer(last.reply) or last.answer
        score = await row.score(answer) if answer else Score(0, "The reply holds no answer.")
        turns[attempts[-1]] = last.model_copy(
            update={"answer": answer, "score": score.value, "detail": score.detail}
        )
    return conversation.model_copy(
        update={"turns": tuple(turns), "score": score.value, "logged_score": conversation.score}
    )


def _stopped_early(conversation: Conversation, all_shards: set[int]) -> bool:
    said = _revealed(conversation.turns)
    return (
        conversation.condition not in ("full", "concat")
        and conversation.score == conversation.turns[-1].score == FULL_MARKS
        # The first turn says the first shard, though not every log records it.
        and bool(said and all_shards - said - {min(all_shards)})
    )


def _revealed(turns: Sequence[Turn]) -> set[int]:
    return {shard for turn in turns for shard in turn.shard_ids}
