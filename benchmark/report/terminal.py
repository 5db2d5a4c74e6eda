"""Lays out the report as plain text. It has no markup: print it as it is."""

import textwrap
from collections.abc import Callable, Collection

from rich.console import Console
from rich.text import Text

from recipe_engine.benchmark.report import phrases
from recipe_engine.benchmark.report.metrics import grouped
from recipe_engine.benchmark.report.phrases import UNKNOWN, dollars, figure, printable
from recipe_engine.benchmark.report.schema import (
    ConditionSummary,
    Difference,
    RecipeFigures,
    Report,
    RequirementFigures,
)
from recipe_engine.common.tables import text_table
from recipe_engine.common.text import counted

_WIDTH = 100
_NAME_WIDTH = 40
_MOST_CAUSES = 5
_LONGEST_REQUIREMENT = 170

_ALWAYS: dict[str, Callable[[ConditionSummary], str]] = {
    "Task": lambda row: printable(row.task, _NAME_WIDTH),
    "Condition": lambda row: row.condition,
    "P": lambda row: figure(row.performance),
    "A": lambda row: figure(row.aptitude),
    "U": phrases.unreliability,
    "Trials": lambda row: f"{row.trials:,}",
}
# Left out where they are empty in every row.
_IF_ANY: dict[str, Callable[[ConditionSummary], str]] = {
    "Errors": lambda row: f"{row.errors:,}",
    "Cut off": lambda row: f"{row.cut_off_replies:,}",
    "Calls": lambda row: figure(row.calls, 1),
    "Tokens in": lambda row: phrases.tokens(row.input_tokens, row.tokens_estimated),
    "Tokens out": lambda row: phrases.tokens(row.output_tokens, row.tokens_estimated),
    "Cost": lambda row: dollars(row.cost_usd),
}


def as_text(report: Report) -> str:
    if not report.cells:
        return report.answer
    parts = [
        report.answer,
        _scores(report),
        _by_model(report) if len(report.models) > 1 else "",
        _differences(report.overall.values()),
        *map(_requirements, report.recipes),
        _errors(report),
        "\n".join(_wrapped(f"- {note}", "  ") for note in _notes(report)),
    ]
    return "\n\n".join(filter(None, parts))


def _scores(report: Report) -> str:
    columns = _ALWAYS | {
        title: show
        for title, show in _IF_ANY.items()
        if any(show(row) not in (UNKNOWN, "0") for row in report.summaries)
    }
    if all(row.calls == row.turns for row in report.summaries):
        columns.pop("Calls", None)
    rows = [[show(row) for show in columns.values()] for row in report.summaries]
    key = f"Mean of {len(report.models)} models. " if len(report.models) > 1 else ""
    key += "P is the mean score, A a good run's score, U the gap from a good run to a bad one."
    if columns.keys() & {"Tokens in", "Cost"}:
        key += " Tokens and cost are the assistant's, for one conversation."
    return f"{text_table([list(columns), *rows], names=2)}\n{_wrapped(key)}"


def _by_model(report: Report) -> str:
    rows = []
    for (task, model), cells in sorted(grouped(report.cells, lambda c: (c.task, c.model)).items()):
        scores = {cell.condition: cell.performance for cell in cells}
        names = [printable(task, _NAME_WIDTH), printable(model, _NAME_WIDTH)]
        rows.append(names + [figure(scores.get(name)) for name in report.conditions])
    return text_table([["Task", "P by model", *report.conditions], *rows], names=2)


def _differences(differences: Collection[Difference]) -> str:
    if not differences:
        return ""
    rows = [
        [
            f"{each.condition} against {each.against}{' *' if each.like_for_like else ''}",
            each.performance.verdict,
            phrases.signed(each.performance.difference),
            phrases.interval(each.performance),
            phrases.signed(each.aptitude.difference),
            phrases.signed(each.unreliability.difference) if each.unreliability else UNKNOWN,
            f"{each.performance.instructions:,}",
        ]
        for each in differences
    ]
    titles = ["Difference", "P is", "P", "95% interval of P", "A", "U", "Instructions"]
    key = "\n* Like for like." if any(each.like_for_like for each in differences) else ""
    return text_table([titles, *rows], names=2) + key


def _requirements(recipe: RecipeFigures) -> str:
    checked = [each for each in recipe.requirements if each.checked]
    lost = [each for each in checked if any(loss.lost for loss in each.conditions)]
    has_drafts = any(each.conditions for each in checked)
    summary = (
        f"{printable(recipe.task)}: {counted(recipe.examples, 'example')}, with checks on "
        f"{len(checked):,} of {counted(len(recipe.requirements), 'requirement')}. "
        f"{phrases.baselines(recipe)}"
    )
    if lost:
        summary += " Last drafts lose these, by the turn at which a chat gives each:"
    elif has_drafts:
        summary += " No last draft loses any."
    return "\n".join([_wrapped(summary), *(_losses(each, recipe) for each in lost)])


def _losses(requirement: RequirementFigures, recipe: RecipeFigures) -> str:
    text = printable(requirement.text, _LONGEST_REQUIREMENT)
    if len(requirement.examples) < recipe.examples:
        text += f" ({printable(', '.join(requirement.examples), _NAME_WIDTH)})"
    # Joined so that no line breaks between a condition and its share.
    shares = ", ".join(
        f"{each.condition}\xa0{phrases.lost_share(each)}"
        for each in requirement.conditions
        if each.lost
    )
    alike = {phrases.lost_share(each) for each in requirement.conditions}
    if len(alike) == 1 and requirement.conditions[1:]:
        shares = f"every condition, {alike.pop()}"
    if skipped := sum(each.skipped for each in requirement.conditions):
        shares += f"; its check was skipped in {counted(skipped, 'draft')}"
    turn = f"  Turn {phrases.turn_given(requirement):<4} "
    indent = " " * len(turn)
    lost_in = _wrapped(f"{indent}Lost in {shares}", indent).replace("\xa0", " ")
    # Not by textwrap, which takes a Japanese character for one column.
    lines = [line.plain.rstrip() for line in Text(text).wrap(Console(), _WIDTH - len(turn))]
    return turn + f"\n{indent}".join(lines) + f"\n{lost_in}"


def _errors(report: Report) -> str:
    lines = [
        f"{counted(cause.conversations, 'error')}, {printable(cause.code, _NAME_WIDTH)}: "
        + printable(cause.example, 300)
        for cause in report.error_causes[:_MOST_CAUSES]
    ]
    if others := sum(cause.conversations for cause in report.error_causes[_MOST_CAUSES:]):
        lines.append(f"{counted(others, 'error')} of other causes.")
    return "\n".join(_wrapped(line, "  ") for line in lines)


def _notes(report: Report) -> list[str]:
    departures = counted(len(report.departures), "departure")
    return [
        *report.notes,
        *filter(None, [phrases.spending(report.spending)]),
        f"{phrases.simulator(report.method)} The page lists {departures} from the paper's method.",
    ]


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, _WIDTH, subsequent_indent=indent, break_on_hyphens=False)
