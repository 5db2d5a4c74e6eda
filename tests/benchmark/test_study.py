"""The published page and the README say what the published reports do."""

from types import SimpleNamespace

import pytest

from recipe_engine.benchmark.study.pairs import compared
from recipe_engine.benchmark.study.tables import PARTS, RESULTS, pooled, read_report, tables

PAGE = (RESULTS / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("part", PARTS)
def test_the_page_holds_the_reports_tables(part):
    assert [table for table in tables(read_report(part)) if table not in PAGE] == []


@pytest.mark.parametrize("name", ["README.md", "README.ja.md"])
@pytest.mark.parametrize("part", PARTS)
def test_the_readme_repeats_the_reports_figures(part, name):
    lines = (RESULTS.parents[1] / name).read_text(encoding="utf-8").splitlines()
    shown = [each for each in pooled(read_report(part)) if each.condition in ("sharded", "concat")]
    assert len(shown) == 2
    for each in shown:
        figures = (f"| {each.performance:.1f} |", f"| {each.tokens:,.0f} |")
        assert any(all(figure in line for figure in figures) for line in lines)


def test_a_readers_choices_are_counted_against_the_scores():
    low, high = (SimpleNamespace(task="t", condition="recipe", score=n) for n in (5, 40))
    pairs = [(low, high), (high, low), (high, low), (low, high)]
    *_, total = compared(pairs, ["1 | B", "2 | A", "3 | B", "4 | tie"])
    assert "in 2 of 4 pairs" in total
