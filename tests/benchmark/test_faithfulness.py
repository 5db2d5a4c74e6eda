import json
import sys

from recipe_engine.benchmark import faithfulness

SOURCE = "The ferry carries 450 people and 60 cars."


def test_a_failure_counts_only_on_the_wrong_words(tmp_path, monkeypatch, capsys):
    cases = [
        {"text": "It carries 450 people.", "faithful": True},
        {"text": "It carries 540 people.", "faithful": False, "wrong_span": "540"},
        {"text": "It sank with 540 people.", "faithful": False, "wrong_span": "sank"},
    ]
    file = tmp_path / "cases.jsonl"
    file.write_text(json.dumps({"domain": "ferries", "source": SOURCE, "cases": cases}) + "\n\n")
    monkeypatch.setattr(sys, "argv", ["", "--judge", "none", "--misses", str(file)])
    faithfulness.main()
    printed = capsys.readouterr().out
    assert "| ferries | 2, 1 | 50.0% (50–50) | 0.0% (0–0) | 75.0% (75–75) |" in printed
    assert printed.count("Missed") == 1
    assert ": sank" in printed
