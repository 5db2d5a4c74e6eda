"""Builds a report from conversations. Their order makes no difference to it."""

from collections.abc import Sequence

from recipe_engine.benchmark.records import CONDITIONS, Conversation
from recipe_engine.benchmark.report import metrics
from recipe_engine.benchmark.report.departures import departures
from recipe_engine.benchmark.report.differences import CellKey, differences
from recipe_engine.benchmark.report.headline import answer, headline
from recipe_engine.benchmark.report.metrics import grouped, is_scored, total
from recipe_engine.benchmark.report.notes import notes
from recipe_engine.benchmark.report.requirements import recipe_figures, weak_checks
from recipe_engine.benchmark.report.schema import ErrorCause, Report, Rescoring, TotalCost
from recipe_engine.benchmark.results import Results
from recipe_engine.providers.call import Usage
from recipe_engine.runs.records import RunError

_NO_SCORE = RunError(code="no_score", message="The conversation was saved without a score.")


def build_report(results: Results) -> Report:
    manifest, conversations = results.manifest, in_order(results.conversations)
    by_cell = grouped(conversations, lambda each: CellKey(each.task, each.condition, each.model))
    scores = {key: metrics.scores_by_instruction(each) for key, each in by_cell.items()}
    cells = [metrics.cell(each, scores[key]) for key, each in by_cell.items()]
    pooled = grouped(conversations, lambda each: (each.task, each.condition))
    across_models = grouped(cells, lambda each: (each.task, each.condition))
    compared = differences(scores)
    main = headline(compared)
    rescoring = _rescoring(conversations)
    return Report(
        answer=answer(manifest.method, cells, main),
        notes=[
            *weak_checks(manifest.recipes),
            *notes(manifest.method, conversations, cells, compared, main, rescoring),
        ],
        method=manifest.method,
        datasets=list(manifest.datasets),
        trials=len(conversations),
        errors=sum(cell.errors for cell in cells),
        cells=cells,
        summaries=[metrics.summary(each, across_models[key]) for key, each in pooled.items()],
        differences=compared,
        error_causes=_error_causes(conversations),
        spending=_spending(conversations),
        rescoring=rescoring,
        departures=departures(results, cells),
        recipes=recipe_figures(manifest.recipes, conversations),
    )


def in_order(conversations: Sequence[Conversation]) -> list[Conversation]:
    return sorted(
        conversations,
        key=lambda each: (each.task, CONDITIONS.index(each.condition), each.model, each.trial),
    )


def error_of(conversation: Conversation) -> RunError | None:
    return None if is_scored(conversation) else conversation.error or _NO_SCORE


def _error_causes(conversations: Sequence[Conversation]) -> list[ErrorCause]:
    errors = grouped(filter(None, map(error_of, conversations)), lambda error: error.code)
    return [
        ErrorCause(code=code, conversations=len(each), example=each[0].message)
        for code, each in sorted(errors.items(), key=lambda item: -len(item[1]))
    ]


def _spending(conversations: Sequence[Conversation]) -> TotalCost:
    helpers = [each.helper_usage for each in conversations if each.helper_usage != Usage()]
    tokens = total(count for each in helpers for count in (each.input_tokens, each.output_tokens))
    return TotalCost(
        assistant_usd=total(turn.usage.cost_usd for each in conversations for turn in each.turns),
        helpers_usd=total(each.cost_usd for each in helpers),
        helper_tokens=None if tokens is None else int(tokens),
    )


def _rescoring(conversations: Sequence[Conversation]) -> Rescoring | None:
    changes = [change for each in conversations if (change := each.rescored_by) is not None]
    if not changes:
        return None
    return Rescoring(
        compared=len(changes),
        higher=sum(change > 0 for change in changes),
        lower=sum(change < 0 for change in changes),
    )
