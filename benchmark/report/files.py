"""Writes a folder's report into it."""

from pathlib import Path

from recipe_engine.benchmark.report.build import build_report
from recipe_engine.benchmark.report.page import as_html
from recipe_engine.benchmark.report.schema import Report
from recipe_engine.benchmark.results import read_results, replace_file

JSON_REPORT = "report.json"
HTML_REPORT = "report.html"


def write_report(folder: Path) -> Report:
    results = read_results(folder)
    report = build_report(results)
    replace_file(folder / JSON_REPORT, report.model_dump_json(indent=1) + "\n")
    replace_file(folder / HTML_REPORT, as_html(report, results.conversations))
    return report
