import json
from collections import Counter

import pytest

from recipe_engine.benchmark import dataset
from recipe_engine.benchmark.dataset import load_dataset, load_row, read_rows, task_named
from recipe_engine.benchmark.tasks import TASK_NAMES
from recipe_engine.common.errors import RecipeEngineError


def row(task_id="a", **changes):
    return {
        "task_id": task_id,
        "task": "data2text",
        "table_html": "<table>港の一覧</table>",
        "references": ["港には船が三隻あります。"],
        "shards": [{"shard_id": 1, "shard": "この表を一文で説明してください。"}],
        **changes,
    }


def lines(*rows):
    return "\n".join(json.dumps(each, ensure_ascii=False) for each in rows)


@pytest.fixture
def write(tmp_path):
    def write(content, encoding="utf-8"):
        text = content if isinstance(content, str) else json.dumps(content)
        (tmp_path / "rows.json").write_bytes(text.encode(encoding))
        return tmp_path / "rows.json"

    return write


def refusal(*arguments):
    with pytest.raises(RecipeEngineError) as caught:
        load_dataset(*arguments)
    assert caught.value.code == "invalid_dataset"
    return caught.value.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize(
    ("text", "ids"),
    [
        (json.dumps([row(), row("b")], ensure_ascii=False, indent=1), "ab"),
        (lines(row(), row("b")).replace("\n", "\r\n\r\n") + "\r\n", "ab"),
        (lines(row(), row("b")).replace("\n", "\r"), "ab"),
        (json.dumps(row(), ensure_ascii=False, indent=1), "a"),
    ],
    ids=["list", "lines", "old Mac lines", "object"],
)
def test_reads_each_form_in_each_encoding(write, text, ids, encoding):
    assert read_rows(write(text, encoding)) == [row(each) for each in ids]


def test_a_line_separator_inside_text_does_not_end_a_line(write):
    rows = [row(references=["one\u2028two"]), row("b")]
    assert read_rows(write(lines(*rows))) == rows


def test_task_names_have_aliases_and_any_case(tmp_path):
    assert [task_named(name) for name in ("APIs", "python", " Math")] == ["actions", "code", "math"]
    assert load_row(row(task="Data2Text"), tmp_path).task == "data2text"


def test_null_means_left_out(tmp_path):
    assert load_row(row(metadata=None, db_id=None), tmp_path) == load_row(row(), tmp_path)


def test_rows_of_other_tasks_are_not_looked_at(write, monkeypatch):
    imported = []
    real = dataset.instruction_type
    monkeypatch.setattr(
        dataset, "instruction_type", lambda name: imported.append(name) or real(name)
    )
    path = write([{"task": "python"}, row(), {"task": "from-a-fork"}])
    assert [each.task_id for each in load_dataset(path, ["DATA2TEXT"])] == ["a"]
    assert imported == ["data2text"]


def test_every_bad_row_is_named_at_once(write):
    shard = {"shard_id": 1, "shard": "Go."}
    cases = [
        (row("ok"), "Row 2 (ok): task_id: Row 1 has the same one."),
        (row("b", references=None), "Row 3 (b): references: It is missing. Add it."),
        (row("c", references="text"), "Row 4 (c): references: It must be a list"),
        (row("d", task="sumary"), "Row 5 (d): task: There is no task 'sumary'. Did you mean 'sum"),
        (row("e", shards=[shard, shard]), "Row 6 (e): shards: shard_id 1 is repeated."),
        (row("f", shards=[shard | {"shard": " "}]), "Row 7 (f): shards: Shard 1 is blank."),
        (row("g", shards=["Go."]), 'Row 8 (g): shards[0]: Write a shard as {"shard_id"'),
        (row("h", shards=[]), "Row 9 (h): shards: It is empty."),
        (row("\ud83d"), "Row 10 (\ufffd): task_id: It holds half of a character"),
        (row(7), "Row 11: task_id: It must be text"),
        (row("i", task=None), "Row 12 (i): task: It must name"),
        ("text", "Row 13: It is not an object."),
    ]
    heading, *faults = refusal(write([row("ok"), *(bad for bad, _ in cases)])).split("\n")
    assert heading.endswith("has 12 bad rows:")
    for fault, (_, start) in zip(faults, cases, strict=True):
        assert fault.startswith(start)
    assert "empty" not in faults[6]


def test_bad_lines_are_named_with_bad_rows(write):
    message = refusal(write(f"{lines(row())}\n\n{{oops\n{lines(row('b', references=[]))}"))
    assert "\nLine 3: It is not JSON" in message
    assert "\nLine 4 (b): references: It is empty." in message


def test_a_long_list_of_faults_is_cut(write):
    assert refusal(write([{}] * 60)).endswith("\nAnd 10 more.")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "holds no rows"),
        ("[]", "holds no rows"),
        ('[\n{"a": 1}\n{"a": 2}\n]', "at line 3, column 1"),
        ("task,question\nmath,Why?", "is not JSON"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=["blank", "empty list", "no comma", "csv", "deep"],
)
def test_a_file_without_rows_is_refused(write, text, said):
    assert said in refusal(write(text))


def test_missing_and_oversized_files_are_refused(write, tmp_path, monkeypatch):
    assert "cannot be read" in refusal(tmp_path / "absent.json")
    assert "cannot be read" in refusal(tmp_path)
    monkeypatch.setattr(dataset, "MOST_BYTES", 10)
    assert "over the limit" in refusal(write([row()]))


def test_a_wanted_task_must_exist_and_have_rows(write):
    assert "no rows of math" in refusal(write([row()]), ["data2text", "math"])
    assert "Did you mean 'math'?" in refusal(None, ["maths"])


def test_the_starter_set_has_every_task():
    assert {each.task for each in load_dataset(None)} == set(TASK_NAMES)
    assert len(load_dataset(None, ["summary", "Summary"])) == 3


def test_reads_the_published_rows_mixed_in_one_file(public_data, tmp_path):
    folder = public_data / "instructions"
    rows = [row for file in sorted(folder.glob("*.json")) for row in read_rows(file)]
    (tmp_path / "mixed.json").write_text(json.dumps(rows))
    counts = Counter(each.task for each in load_dataset(tmp_path / "mixed.json"))
    assert counts == Counter(each["task"] for each in rows)
    assert len(counts) == 6
