"""The report as plain text. It has no markup: print it as it is."""

import textwrap
from collections.abc import Callable, Sequence

from rich.cells import cell_len

from recipe_engine.benchmark.records import CONDITIONS
from recipe_engine.benchmark.report import phrases
from recipe_engine.benchmark.report.metrics import grouped
from recipe_engine.benchmark.report.phrases import UNKNOWN, counted, dollars, figure, printable
from recipe_engine.benchmark.report.schema import Difference, Report, Summary

_WIDTH = 100
_NAME_WIDTH = 40
_MOST_CAUSES = 5

_ALWAYS: dict[str, Callable[[Summary], str]] = {
    "Task": lambda row: printable(row.task, _NAME_WIDTH),
    "Condition": lambda row: row.condition,
    "P": lambda row: figure(row.performance),
    "A": lambda row: figure(row.aptitude),
    "U": phrases.unreliability,
    "Trials": lambda row: f"{row.trials:,}",
}
# Left out where they are empty in every row.
_IF_ANY: dict[str, Callable[[Summary], str]] = {
    "Errors": lambda row: f"{row.errors:,}",
    "Cut off": lambda row: f"{row.cut_off_replies:,}",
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
        _differences(report.overall),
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
    rows = [[show(row) for show in columns.values()] for row in report.summaries]
    key = f"Mean of {len(report.models)} models. " if len(report.models) > 1 else ""
    key += "P is the mean score, A a good run's score, U the gap from a good run to a bad one."
    if columns.keys() & {"Tokens in", "Cost"}:
        key += " Tokens and cost are the assistant's, for one conversation."
    return f"{_table(list(columns), rows, names=2)}\n{_wrapped(key)}"


def _by_model(report: Report) -> str:
    conditions = [name for name in CONDITIONS if any(c.condition == name for c in report.cells)]
    rows = []
    for (task, model), cells in sorted(grouped(report.cells, lambda c: (c.task, c.model)).items()):
        scores = {cell.condition: cell.performance for cell in cells}
        names = [printable(task, _NAME_WIDTH), printable(model, _NAME_WIDTH)]
        rows.append(names + [figure(scores.get(name)) for name in conditions])
    return _table(["Task", "P by model", *conditions], rows, names=2)


def _differences(differences: Sequence[Difference]) -> str:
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
    return _table(titles, rows, names=2) + key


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


def _table(titles: list[str], rows: list[list[str]], names: int) -> str:
    """The first `names` columns are text; the rest are figures, set to the right."""
    widths = [max(map(cell_len, column)) for column in zip(titles, *rows, strict=True)]

    def padded(text: str, column: int) -> str:
        space = " " * (widths[column] - cell_len(text))
        return text + space if column < names else space + text

    return "\n".join(
        "  ".join(padded(text, column) for column, text in enumerate(row)).rstrip()
        for row in [titles, *rows]
    )


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, _WIDTH, subsequent_indent=indent, break_on_hyphens=False)
