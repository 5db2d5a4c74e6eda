"""The report of the logs that the paper's authors published."""

import json

from recipe_engine.benchmark.paper_logs import import_logs
from recipe_engine.benchmark.report.files import write_report
from recipe_engine.benchmark.report.terminal import as_text

# P, A and U as the mean of 15 models, from the notes that come with the public data.
TABLE = [
    "actions full 88.67 91.87 6.40",
    "actions concat 89.33 91.47 4.27",
    "actions sharded 46.67 53.07 12.80",
    "math full 90.33 93.27 5.87",
    "math concat 87.67 92.20 9.07",
    "math sharded 62.00 71.60 19.20",
]


def test_the_published_logs_give_the_known_table(public_data, tmp_path):
    logs = [public_data / "paper-logs" / f"{task}.jsonl" for task in ("math", "actions")]
    import_logs(logs, tmp_path)
    report = write_report(tmp_path)

    saved = json.loads((tmp_path / "report.json").read_text(encoding="utf-8"))
    line = "{task} {condition} {performance:.2f} {aptitude:.2f} {unreliability:.2f}"
    assert [line.format(**each) for each in saved["summaries"]] == TABLE
    printed = [" ".join(row.split()[:5]) for row in as_text(report).splitlines()]
    assert [row for row in printed if row in TABLE] == TABLE
    assert len(saved["cells"]) == 2 * 3 * 15
    assert "88.5 against 54.3 out of 100 with 15 models on 20 instructions" in report.answer
