"""Records and sums what a workspace has used, by model."""

from collections import Counter, defaultdict
from datetime import UTC, date, datetime, time

import sqlalchemy as sa
from pydantic import Field

from recipe_engine.common.record import Record
from recipe_engine.db.store import RowDict, Scope
from recipe_engine.db.tables import past_usage, runs
from recipe_engine.providers.call import Usage


class Spending(Record):
    """Sums the runs, tokens and cost, as far as they are known."""

    runs: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    cost_usd: float = 0
    unpriced_runs: int = Field(default=0, description="Runs whose cost is not in `cost_usd`.")


class ModelSpending(Spending):
    model: str


class UsageSummary(Spending):
    workspace: str
    models: list[ModelSpending]


def record_usage(scope: Scope, model: str, usage: Usage, when: datetime) -> None:
    """Keep the usage of a call that no run holds: a benchmark's, or a judge's in a check."""
    scope.insert(past_usage, {"model": model, "created_at": when, **usage.model_dump()})


def keep_usage_of(scope: Scope, run: RowDict) -> None:
    """Keep the usage of a run that is deleted."""
    scope.insert(past_usage, {column.name: run[column.name] for column in past_usage.c})


def usage_summary(scope: Scope, since: date | None, until: date | None) -> UsageSummary:
    """Sum the usage between two days in UTC, both of which are included."""
    first = datetime.combine(since or date.min, time.min, UTC)
    last = datetime.combine(until or date.max, time.max, UTC)
    by_model: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for table, ended in ((runs, runs.c.finished_at.is_not(None)), (past_usage, sa.true())):
        # Where a run's sum is unknown, it holds no part of the judge's to move.
        judges = {
            name: sa.func.sum(sa.case((table.c[name].is_not(None), table.c[f"judge_{name}"])))
            for name in Usage.model_fields
        }
        query = scope.select(
            table,
            table.c.model,
            table.c.judge,
            sa.func.count().label("runs"),
            (sa.func.count() - sa.func.count(table.c.cost_usd)).label("unpriced_runs"),
            *(sa.func.sum(table.c[name]).label(name) for name in Usage.model_fields),
            *(each.label(f"judge_{name}") for name, each in judges.items()),
        ).where(ended, table.c.created_at.between(first, last))
        for row in scope.all(query.group_by(table.c.model, table.c.judge)):
            model, judge = row.pop("model"), row.pop("judge")
            part = {name: n for name in judges if (n := row.pop(f"judge_{name}"))}
            by_model[model].update({name: n or 0 for name, n in row.items()})
            if part and judge != model:
                by_model[model].subtract(part)
                by_model[judge].update(part)
    total: Counter[str] = sum(by_model.values(), Counter())
    models = [{"model": model, **sums} for model, sums in sorted(by_model.items())]
    return UsageSummary.model_validate({"workspace": scope.workspace, "models": models, **total})
