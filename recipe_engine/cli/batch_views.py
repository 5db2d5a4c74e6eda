"""Prints what `recipe batch` says before and after its work."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping

from recipe_engine.batches.plan import BatchPlan
from recipe_engine.batches.records import Batch
from recipe_engine.cli import output
from recipe_engine.common.text import counted
from recipe_engine.judges.choice import NONE
from recipe_engine.sources.extract import name_numbers
from recipe_engine.sources.source import Source

_OPENING_CHARACTERS = 40


def announce(plan: BatchPlan, done: Mapping[int, str]) -> None:
    """Name the bad rows first, so that they can be mended before the others are paid for."""
    _by_row("Error", ((number, error.message) for number, error in plan.refused.items()))
    runs = {number: row.run for number, row in plan.ready.items() if number not in done}
    _by_row("Warning", ((number, each) for number, run in runs.items() for each in run.warnings))
    if done:
        output.tell(f"{counted(len(done), 'row')} done before, and kept. --fresh writes them anew.")
    cost = sum(run.prompt.estimated_cost_usd or 0 for run in runs.values())
    price = f", for about ${cost:,.4f} at one draft a row" if cost else ""
    judge = f", judged by {plan.judge}" if plan.judge and plan.judge != NONE else ""
    output.tell(f"{counted(len(runs), 'row')} to write with {plan.model}{judge}{price}.")


def show_rows(plan: BatchPlan, done: Mapping[int, str], as_json: bool) -> int:
    """Show how each row is read, and give the exit code."""
    if as_json:
        numbers = sorted([*plan.ready, *plan.refused])
        output.json_result({"rows": [_as_read(plan, n, done.get(n)) for n in numbers]})
    for number, (request, run) in () if as_json else plan.ready.items():
        values = [*run.inputs.items(), *((slot, _opening(each)) for slot, each in request.sources)]
        shown = (f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in values)
        output.result(f"Row {number}{' (done)' * (number in done)}: {' '.join(shown)}")
    return int(bool(plan.refused))


def conclude(batch: Batch, was_stopped: bool) -> None:
    _by_row("Error", ((row.number, row.error.message) for row in batch.rows if row.error))
    counts = batch.counts.model_dump(exclude={"total"})
    tally = ", ".join(f"{number:,} {status}" for status, number in counts.items() if number)
    cost = f", ${batch.usage.cost_usd:,.4f}" if batch.usage.cost_usd else ""
    if cost and batch.judge_usage and batch.judge_usage.cost_usd:
        cost += f" (the judge's part: ${batch.judge_usage.cost_usd:,.4f})"
    output.tell(f"{'Interrupted. ' * was_stopped}{batch.id}: {tally}{cost}.")
    if batch.status != "succeeded":
        output.tell("The same command, without --fresh, runs only the rows that did not succeed.")


def _as_read(plan: BatchPlan, number: int, run_id: str | None) -> dict[str, object]:
    if error := plan.refused.get(number):
        return {"number": number, "error": error.model_dump()}
    asked = plan.ready[number].run.model_dump(
        mode="json", include={"inputs", "sources", "warnings"}
    )
    return {"number": number, "error": None, "run_id": run_id, **asked}


def _opening(source: Source) -> str:
    more = "…" * (len(source.text) > _OPENING_CHARACTERS)
    return f"{source.name}: {source.text[:_OPENING_CHARACTERS]}{more}"


def _by_row(kind: str, messages: Iterable[tuple[int, str]]) -> None:
    """Print each message once, with all the rows that have it."""
    numbers = defaultdict(list)
    for number, message in messages:
        numbers[message].append(number)
    for message, each in numbers.items():
        output.tell(f"{kind} in {name_numbers('row', each)}: {' '.join(message.splitlines())}")
