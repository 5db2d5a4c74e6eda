import json
from pathlib import Path

import pytest

from tests.benchmark.conftest import SHARDS
from tests.stand_in import error, says

QUESTION = {"question": "Six kiosks sell seven papers each. How many?", "answer": "#### 42"}
ARGUMENTS = ("shard", "rows.json", "--task", "math", "--out", "sharded.json", "--runs", 10)


def model(*, segments=3, solves=lambda text: True):
    def answer(request):
        if request.text.startswith("Cut"):
            return says(json.dumps({"segments": ["piece"] * segments}))
        if request.text.startswith("Rewrite"):
            return says(json.dumps({"shards": SHARDS}))
        return says(f"The answer is {42 if solves(request.text) else 13}.")

    return answer


def test_an_accepted_row_can_be_benchmarked_and_its_edits_are_kept(bench, stand_in):
    bench.rows(QUESTION)
    stand_in.will(model())
    bench(*ARGUMENTS)
    [row] = json.loads(Path("sharded.json").read_text())
    assert [shard["shard"] for shard in row["shards"]] == SHARDS
    assert row["sharding"]["scores"] == {"full": 100, "concat": 100, "shuffled_concat": 100}
    listed = [request.text for request in stand_in.requests[-10:]]
    assert all(text.index(SHARDS[0]) < min(map(text.index, SHARDS[1:])) for text in listed)
    assert len(set(listed)) == 2

    row["shards"][1]["shard"] = "Edited."
    Path("sharded.json").write_text(json.dumps([row]))
    bench.rows({"question": "A new first row?", "answer": 42}, QUESTION)
    bench(*ARGUMENTS)
    assert json.loads(Path("sharded.json").read_text())[0] == row
    assert len(stand_in.requests) == 2 * 32
    bench.run("sharded", "--dataset", "sharded.json")
    assert len(bench.saved) == 2
    assert json.loads(Path("sharded.json").read_text())[1]["question"] == "A new first row?"


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (model(segments=2), "fewer than 3 pieces"),
        (model(solves=lambda text: False), "never solves the original"),
        (model(solves=lambda text: "Six" in text), "80% of full: concat, shuffled_concat"),
        (model(solves=lambda text: not text.endswith(SHARDS[1])), "80% of full: shuffled_concat"),
    ],
)
def test_a_rejected_row_is_kept_apart_with_its_reason(bench, stand_in, answer, reason):
    bench.rows(QUESTION)
    stand_in.will(answer)
    bench(*ARGUMENTS)
    [row] = json.loads(Path("sharded.rejected.json").read_text())
    assert reason in row["sharding"]["rejected_because"]
    assert not Path("sharded.json").exists()


def test_a_providers_error_rejects_nothing(bench, stand_in):
    bench.rows(QUESTION)
    stand_in.will(model(), model(), error(400))
    assert "rows/" in bench(*ARGUMENTS, exits=1).stderr
    assert list(Path().glob("sharded*")) == []


def test_bad_input_is_refused_before_any_call(bench, stand_in):
    bench.rows(QUESTION, {"question": "No answer."})
    assert "row 2" in bench(*ARGUMENTS, exits=1).stderr
    assert "overwrite" in bench(*ARGUMENTS, "--out", "rows.json", exits=1).stderr
    for out in (".", "rows.json/x.json"):
        assert "cannot be written" in bench(*ARGUMENTS, "--out", out, exits=1).stderr
    assert stand_in.requests == []
