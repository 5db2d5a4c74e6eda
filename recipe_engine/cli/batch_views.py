"""What `recipe batch` says before and after."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from recipe_engine.batches.plan import PlannedRow, Ready, Refused
from recipe_engine.batches.records import Batch
from recipe_engine.cli import output
from recipe_engine.cli.views import counted
from recipe_engine.sources.extract import name_numbers
from recipe_engine.sources.source import Source

_OPENING_CHARACTERS = 40


def announce(rows: Sequence[PlannedRow], done: Mapping[int, str], model: str) -> None:
    """Bad rows are named first, so that they can be mended before the others are paid for."""
    _by_row("Error", ((row.number, row.error.message) for row in rows if isinstance(row, Refused)))
    runs = {r.number: r.run for r in rows if isinstance(r, Ready) and r.number not in done}
    _by_row("Warning", ((number, each) for number, run in runs.items() for each in run.warnings))
    if done:
        output.tell(f"{counted(len(done), 'row')} done before, and kept. --fresh writes them anew.")
    cost = sum(run.prompt.estimated_cost_usd or 0 for run in runs.values())
    price = f", for about ${cost:,.4f} at one call a row" if cost else ""
    output.tell(f"{counted(len(runs), 'row')} to write with {model}{price}.")


def rehearse(rows: Sequence[PlannedRow], done: Mapping[int, str], as_json: bool) -> int:
    """Show how each row is read. The exit code."""
    if as_json:
        output.json_result({"rows": [_as_read(row, done) for row in rows]})
    for row in () if as_json else rows:
        if isinstance(row, Ready):
            values = [
                *row.run.inputs.items(),
                *((slot, _opening(source)) for slot, source in row.order.sources),
            ]
            shown = (f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in values)
            output.result(f"Row {row.number}{' (done)' * (row.number in done)}: {' '.join(shown)}")
    return int(any(isinstance(row, Refused) for row in rows))


def conclude(batch: Batch, was_stopped: bool) -> None:
    _by_row("Error", ((row.number, row.error.message) for row in batch.rows if row.error))
    counts = batch.counts.model_dump(exclude={"total"})
    tally = ", ".join(f"{number:,} {status}" for status, number in counts.items() if number)
    cost = f", ${batch.usage.cost_usd:,.4f}" if batch.usage.cost_usd else ""
    output.tell(f"{'Interrupted. ' * was_stopped}{batch.id}: {tally}{cost}.")
    if batch.status != "succeeded":
        output.tell("The same command, without --fresh, runs only the rows that did not succeed.")


def _as_read(row: PlannedRow, done: Mapping[int, str]) -> dict[str, object]:
    if isinstance(row, Refused):
        return {"number": row.number, "error": row.error.model_dump()}
    asked = row.run.model_dump(mode="json", include={"inputs", "sources", "warnings"})
    return {"number": row.number, "error": None, "run_id": done.get(row.number), **asked}


def _opening(source: Source) -> str:
    more = "…" * (len(source.text) > _OPENING_CHARACTERS)
    return f"{source.name}: {source.text[:_OPENING_CHARACTERS]}{more}"


def _by_row(kind: str, messages: Iterable[tuple[int, str]]) -> None:
    """Each message once, with all the rows that have it."""
    numbers = defaultdict(list)
    for number, message in messages:
        numbers[message].append(number)
    for message, each in numbers.items():
        output.tell(f"{kind} in {name_numbers('row', each)}: {' '.join(message.splitlines())}")
