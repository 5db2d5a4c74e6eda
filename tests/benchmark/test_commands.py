"""The commands that bring in other people's data."""

import json

from tests.stand_in import says


def test_import_and_report_print_the_same_report(bench, public_data):
    log = public_data / "paper-logs" / "selected.jsonl"
    imported = bench("import", log, "--out", "out", "--json")
    assert "Imported 18 conversations" in imported.stderr
    assert json.loads(imported.stdout) == json.loads(bench("report", "out", "--json").stdout)


def test_rescoring_needs_the_instructions(bench):
    assert "go together" in bench("import", "log", "--rescore", "--out", "out", exits=2).stderr


def test_a_judge_is_asked_once_for_each_insight(bench, stand_in, public_data):
    stand_in.will(says('{"coverage": "none", "bullet": null}'))
    labels = public_data / "summary-labels" / "eval_benchmark_data.json"
    result = bench("judge", labels, "--limit", 5, "--json")
    assert (json.loads(result.stdout)["insights"], len(stand_in.requests)) == (5, 5)
