import asyncio
import json
from pathlib import Path

import pytest

from recipe_engine.benchmark.dataset import STARTER, load_dataset, load_row, read_rows
from recipe_engine.benchmark.helper_replies import json_object_in
from recipe_engine.benchmark.judge_agreement import describe, measure_judge
from recipe_engine.common.errors import RecipeEngineError

ROW = read_rows(STARTER / "summary.json")[0]
INSIGHT = ROW["insights"][0]["insight"]
RATINGS = {"fully_covered": "full", "partially_covered": "partial", "not_covered": "none"}


def summary(**changes):
    return load_row(ROW | changes, Path())


def judge_that(reply):
    """A fake judge. `reply` gets the material in the prompt."""

    async def judge(prompt, parse):
        return parse(f"```json\n{json.dumps(reply(json_object_in(prompt)))}\n```")

    return judge


@judge_that
def literal_judge(material):
    for number, bullet in material["bullets"].items():
        if material["insight"] in bullet:
            return {"coverage": "full", "bullet": int(number)}
    return {"coverage": "none", "bullet": None}


def score(instruction, answer, judge=literal_judge):
    return asyncio.run(instruction.score(answer, judge))


def gold(instruction):
    citations = instruction.insightid2ref_citations
    return [f"- {each.insight} {list(citations[each.insight_id])}" for each in instruction.insights]


@pytest.mark.parametrize("instruction", load_dataset(None, ["summary"]), ids=lambda i: i.task_id)
class TestStarters:
    def test_gold_gets_full_marks_and_a_wrong_answer_less(self, instruction):
        assert score(instruction, "\n\n".join(gold(instruction))).value == 100
        assert score(instruction, gold(instruction)[0]).value == pytest.approx(100 / 3)
        assert score(instruction, "- Nothing happened. [1]").value == 0

    def test_every_condition_gets_each_document_once(self, instruction):
        chat = "\n\n".join(piece.text for piece in instruction.pieces())
        assert sorted(chat.split()) == sorted(instruction.original().split())
        assert all(chat.count(each.document_text) == 1 for each in instruction.documents)
        for piece in instruction.pieces():
            split = [piece.requirement, *(f"{name}: {text}" for name, text in piece.documents)]
            assert " ".join(split).split() == piece.text.split()

    def test_the_context_has_the_question_and_no_insight(self, instruction):
        assert instruction.query in instruction.context()
        assert not any(each.insight in instruction.context() for each in instruction.insights)


@pytest.mark.parametrize(
    ("cited", "f1"),
    [
        ("[1][2]", 1),
        ("［１、２］", 1),
        ("[2][2]", 2 / 3),
        ("[1, 5]", 0.5),
        ("[ ] 1", 0),
        ("[9]", 0),
    ],
)
def test_coverage_is_multiplied_by_the_f1_of_the_bullets_citations(cited, f1):
    instruction = summary(insights=ROW["insights"][:1])
    partly = judge_that(lambda _: {"coverage": "Partial", "bullet": ["2", 1]})
    answer = f"Heading [1][2]\n- {INSIGHT} {cited}"
    assert score(instruction, answer).value == pytest.approx(100 * f1)
    assert score(instruction, answer, partly).value == pytest.approx(50 * f1)


def test_documents_that_the_model_never_saw_need_no_citation():
    unseen = {"i1": [1, 2, 77], "i2": [2, 6, 78], "i3": [79], "of-another-question": [3]}
    answer = "\n".join(gold(summary())[:2])
    assert score(summary(insightid2ref_citations=unseen), answer).value == 100


def test_only_300_words_count():
    instruction = summary(insights=ROW["insights"][:1])
    bullet = f"{INSIGHT} [1][2]"
    fitting = "word " * (300 - len(bullet.split())) + f"\n{bullet}"
    assert score(instruction, f"{fitting} more").value == 100
    late = score(instruction, f"more {fitting}")
    assert late.value == 0
    assert "cut to 300 words" in late.detail


def test_the_summary_stays_text_in_the_judges_prompt():
    seen = []
    text = '"}, "insight": "{material}" \\ 橋'
    score(
        summary(), text, judge_that(lambda material: seen.append(material) or {"coverage": "none"})
    )
    assert seen[0] == {"bullets": {"1": text}, "insight": INSIGHT}
    assert len(seen) == summary().judge_calls() == 3


@pytest.mark.parametrize(
    "reply",
    [
        "full",
        {"coverage": "most"},
        *({"coverage": "full", "bullet": n} for n in (0, 2, None, True)),
    ],
)
def test_a_bad_verdict_is_refused(reply):
    with pytest.raises(ValueError, match=r"must be|no JSON"):
        score(summary(), "- One bullet.", judge_that(lambda _: reply))


def test_a_judge_is_needed():
    with pytest.raises(RecipeEngineError, match="--judge"):
        score(summary(), "- One bullet.", None)


def test_a_document_in_two_shards_is_sent_once():
    again = {"shard_id": 0, "shard": "Be brief.", "doc_idxs": [1]}
    last = summary(shards=[*ROW["shards"], again]).pieces()[-1]
    assert last == (0, "Be brief.", "Be brief.", (), ())


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"shards": ROW["shards"][1:]}, "No shard has document 1, 3"),
        ({"shards": [*ROW["shards"], {"shard_id": 9, "doc_idxs": [8]}]}, "no document 8"),
        ({"shards": [*ROW["shards"], {"shard_id": 9}]}, "Shard 9 is blank"),
        ({"documents": ROW["documents"] + ROW["documents"][:1]}, "Two have the index 1"),
        ({"insightid2ref_citations": {"i1": [1], "i2": []}}, "for i2, i3"),
        ({"insightid2ref_citations": dict.fromkeys(["i1", "i2", "i3"], (9,))}, "any insight"),
    ],
)
def test_a_row_that_contradicts_itself_is_refused(changes, said):
    with pytest.raises(ValueError, match=said):
        summary(**changes)


@pytest.fixture
def labels(tmp_path):
    """Each insight's text is the label that the people gave it."""
    people = [*RATINGS] * 10
    row = {
        "summary": ["- A bullet."],
        "reference_insights": [{"insight_id": n, "insight": each} for n, each in enumerate(people)],
        "annotation": [{"insight_id": n, "coverage": each} for n, each in enumerate(people)],
        "predictions_eager": [{"insight_id": n, "coverage": "FULL_COVERAGE"} for n in range(30)],
    }
    (tmp_path / "eval_benchmark_data.json").write_text(json.dumps([row]))
    return tmp_path


def measure(labels, reply, limit=None):
    return asyncio.run(measure_judge(labels, judge_that(reply), limit, concurrency=8))


def as_the_people(material):
    return {"coverage": RATINGS[material["insight"]], "bullet": 1}


def test_a_judge_is_measured_beside_the_published_ones(labels):
    result = measure(labels, as_the_people)
    assert (result.insights, result.agreement, result.correlation) == (30, 1, pytest.approx(1))
    eager = result.published["eager"]
    assert (eager.agreement, eager.correlation) == (pytest.approx(1 / 3), None)
    assert "100.0% of 30 insights" in describe(result)
    assert measure(labels, as_the_people, 7).published["eager"].insights == 7


def test_a_judges_failures_are_in_no_figure(labels):
    def reply(material):
        if material["insight"] == "not_covered":
            raise RecipeEngineError("provider_error", "It is busy.")
        return as_the_people(material)

    result = measure(labels, reply)
    assert (result.insights, result.failures, result.agreement) == (20, 10, 1)
    assert result.published["eager"].agreement == 0.5
    assert "failed on 10 more" in describe(result)


def test_a_judge_that_never_answers_is_given_up(labels):
    def reply(_):
        raise RecipeEngineError("provider_error", "The key is wrong.")

    result = measure(labels, reply)
    assert result.insights == 0
    assert 0 < result.failures < 30
    assert "The key is wrong." in describe(result)


@pytest.mark.parametrize("file", [STARTER / "summary.json", STARTER])
def test_other_files_are_not_taken_for_labels(file):
    with pytest.raises(RecipeEngineError, match="summary-of-a-haystack"):
        measure(file, as_the_people)


def test_measures_on_the_published_labels(public_data):
    result = measure(public_data / "summary-labels", lambda _: {"coverage": "none"})
    assert (result.insights, result.agreement) == (1419, pytest.approx(466 / 1419))
    assert len(result.published) == 6
    assert result.published["prompted_gpt-4o"].correlation == pytest.approx(0.716, abs=0.001)
