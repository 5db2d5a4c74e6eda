"""Draw the plots of docs/results from the reports there. It needs matplotlib."""

from matplotlib import rc_context
from matplotlib.figure import Figure

from recipe_engine.benchmark.study.tables import PAIRS, PARTS, RESULTS, pooled, read_report

_CHAT, _BASELINE, _OURS = "#d55e00", "#999999", "#0072b2"
_COLOURS = {"sharded": _CHAT, "full": _BASELINE, "concat": _BASELINE}
_MEASURES = {
    "performance": "Score, P (higher is better)",
    "unreliability": "Unreliability, U (lower is better)",
    "tokens": "Tokens (fewer is better)",
}
_STYLE = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 10,
    "svg.fonttype": "none",
    "svg.hashsalt": "results",
}


def conditions() -> Figure:
    figure = Figure(figsize=(9.5, 4.4), layout="constrained")
    for part, panels in zip(PARTS, figure.subplots(2, 3, sharey="row"), strict=True):
        rows = list(pooled(read_report(part)))[::-1]
        names = [f"{n} (chat)" if (n := each.condition) == "sharded" else n for each in rows]
        colours = [_COLOURS.get(each.condition, _OURS) for each in rows]
        panels[0].set_ylabel(part.title(), weight="bold")
        for (measure, title), panel in zip(_MEASURES.items(), panels, strict=True):
            values = [getattr(each, measure) for each in rows]
            panel.bar_label(panel.barh(names, values, color=colours), fmt="{:,.0f}", padding=3)
            panel.set(title=title, xlim=(0, 1.3 * max(values) if measure == "tokens" else 100))
    return figure


def differences() -> Figure:
    figure = Figure(figsize=(9.5, 4.4), layout="constrained")
    grid = figure.subplots(2, 2, sharex="row", sharey="row")
    for part, panels in zip(PARTS, grid, strict=True):
        overall = read_report(part).overall
        panels[0].set_ylabel(part.title(), weight="bold")
        for measure, panel in zip(("performance", "unreliability"), panels, strict=True):
            panel.set_title(f"Difference in {measure[0].upper()} (95% interval)")
            panel.axvline(0, color="black", linewidth=0.8)
            for pair in filter(overall.__contains__, reversed(PAIRS)):
                estimate, name = getattr(overall[pair], measure), " against ".join(pair)
                colour = _BASELINE if estimate.verdict == "unclear" else _OURS
                panel.plot([estimate.low, estimate.high], [name, name], color=colour)
                panel.plot([estimate.difference], [name], "o", color=colour)
    return figure


if __name__ == "__main__":
    with rc_context(_STYLE):
        for draw in (conditions, differences):
            metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
            draw().savefig(RESULTS / f"{draw.__name__}.svg", metadata=metadata)
