"""Draw the plot of docs/results from the reports there. It needs matplotlib."""

from matplotlib import rc_context
from matplotlib.figure import Figure

from recipe_engine.benchmark.study.tables import PARTS, RESULTS, pooled, read_report

_CHAT, _BASELINE, _OURS = "#d55e00", "#999999", "#0072b2"
_COLOURS = {"sharded": _CHAT, "full": _BASELINE, "concat": _BASELINE}
_MEASURES = {
    "performance": "Score, P (higher is better)",
    "unreliability": "Unreliability, U (lower is better)",
    "tokens": "Tokens (fewer is better)",
}
_PARTS = {
    "logs": "Authors' logs,\n15 models",
    "editorial": "Ours:\neditorial",
    "math": "Ours:\nmath",
}
_STYLE = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 10,
    "svg.fonttype": "none",
    "svg.hashsalt": "results",
}


def conditions() -> Figure:
    figure = Figure(figsize=(9.5, 5.6), layout="constrained")
    for part, panels in zip(PARTS, figure.subplots(len(PARTS), 3, sharey="row"), strict=True):
        rows = list(pooled(read_report(part)))[::-1]
        names = [f"{n} (chat)" if (n := each.condition) == "sharded" else n for each in rows]
        colours = [_COLOURS.get(each.condition, _OURS) for each in rows]
        panels[0].set_ylabel(_PARTS[part], weight="bold")
        for (measure, title), panel in zip(_MEASURES.items(), panels, strict=True):
            values = [getattr(each, measure) for each in rows]
            if None in values:
                panel.set_visible(False)
                continue
            panel.bar_label(panel.barh(names, values, color=colours), fmt="{:,.0f}", padding=3)
            panel.set(title=title, xlim=(0, 1.3 * max(values) if measure == "tokens" else 100))
    return figure


if __name__ == "__main__":
    with rc_context(_STYLE):
        metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        conditions().savefig(RESULTS / "conditions.svg", metadata=metadata)
