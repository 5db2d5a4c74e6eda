import asyncio
import json
from collections import defaultdict
from statistics import mean

import pytest

from recipe_engine.benchmark import paper_agreement
from recipe_engine.benchmark.dataset import load_dataset
from recipe_engine.benchmark.paper_format import read_logs
from recipe_engine.benchmark.paper_logs import import_logs
from recipe_engine.benchmark.results import CONVERSATIONS, read_results
from recipe_engine.common.errors import RecipeEngineError

STARTER = load_dataset(None, ["math"])


def note(kind, **fields):
    return {"role": "log", "content": {"type": kind, **fields}}


def exchange(shard, reply, kind="answer_attempt", **verdict):
    entries = [
        {"role": "user", "content": "12345678"},
        note("hint_revealed", hint_id=shard),
        {"role": "assistant", "content": reply},
        note("system-verification", response={"response_type": kind}),
    ]
    return entries + [note("answer-evaluation", **verdict)] * bool(verdict)


def line(*exchanges, **fields):
    """A conversation on the first starter problem, which has three shards and the answer 7."""
    trace = [{"role": "system", "content": "1234"}]
    for each in exchanges or [exchange(1, "7", exact_answer="7", score=1.0)]:
        trace += each
    names = {"task": "math", "task_id": "starter-math/1", "assistant_model": "m"}
    return {"conv_id": "c1", "conv_type": "sharded", "trace": trace} | names | fields


@pytest.fixture
def write(tmp_path):
    def write(*lines, name="log.jsonl"):
        texts = (each if isinstance(each, str) else json.dumps(each) for each in lines)
        (tmp_path / name).write_text("\n".join(texts))
        return [tmp_path / name]

    return write


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def saved(folder):
    return read_results(folder).conversations


def test_a_trace_becomes_turns(write, out):
    again = exchange(1, "Sorry.", "refuse")
    newer = exchange(2, "It is 4.", exact_answer="4", is_correct=False, score=None)
    newer[1] = note("shard_revealed", shard_id=2)
    foreign = [note("memory", size=3), {"role": "tool", "content": None}, {"role": "log"}]
    first = exchange(1, "Hm\ud83d", "clarification")
    import_logs(write(line(first, again, foreign, newer, exchange(-1, None, "new"), extra=1)), out)
    (conversation,) = saved(out)
    turns = conversation.turns
    assert [turn.shard_ids for turn in turns] == [(1,), (), (2,), ()]
    assert [turn.kind for turn in turns] == ["clarification", "refusal", "answer_attempt", None]
    assert [turn.usage.input_tokens for turn in turns] == [3, 7, 11, 15]
    assert (turns[2].answer, turns[2].score, conversation.context) == ("4", 0, "1234")
    assert conversation.tokens_estimated
    assert read_results(out).manifest.method.origin == "logged"


@pytest.mark.parametrize(
    ("verdict", "score"),
    [
        ({"is_correct": True, "score": None}, 100),
        ({"is_correct": None, "score": 1}, 100),
        ({"is_correct": False, "score": 1.0000000004}, 100),
        ({"is_correct": False, "score": None}, 0),
        ({"is_correct": False, "score": 0.25}, 25),
        ({"is_correct": None, "score": None}, 50),
    ],
)
def test_either_verdict_may_be_null(write, out, verdict, score):
    import_logs(write(line(exchange(1, "7", score=0.5), **verdict)), out)
    assert saved(out)[0].score == score


def test_old_names_become_ours(write, out):
    old = line(task="apis", task_id="sharded-BFCL-parallel_1", assistant_model="llama3.1-8b-inst")
    import_logs(write(old, line(task="python"), line(task="chess")), out)
    first, second, third = saved(out)
    assert first.trial[:4] == (
        "actions",
        "sharded-BFCL/parallel_1",
        "sharded",
        "llama3.1-8b-instruct",
    )
    assert (second.task, third.task) == ("code", "chess")


def test_what_cannot_be_imported_is_named(write, out):
    unscored = line([{"role": "assistant", "content": "7"}], conv_type="full")
    bad = ["{", "[]", "[" * 100_000, line(task_id=None), line(trace=[]), line(score=80)]
    logs = write(line(), "", *bad, line(conv_type="forked"), unscored)
    summary = import_logs(logs, out)
    assert (summary.imported, summary.skipped) == (1, 8)
    for number, warning in enumerate(summary.warnings[:6], 3):
        assert warning.startswith(f"Line {number} of {logs[0]} ")
    assert "'forked'" in summary.warnings[6]
    assert "no verdict" in summary.warnings[7]


def test_useless_logs_are_refused_before_anything_is_written(write, out, tmp_path):
    for logs, code in [
        ([tmp_path / "absent.jsonl"], "invalid_log"),
        (write("words", name="words.txt"), "invalid_log"),
        (write(line(conv_type="forked")), "nothing_to_import"),
    ]:
        with pytest.raises(RecipeEngineError) as caught:
            import_logs(logs, out)
        assert caught.value.code == code
    assert not out.exists()


def test_a_conversation_is_imported_once_and_its_twin_is_another_run(write, out):
    first = write(line(), line(conv_id="c2"))
    assert import_logs(first, out).imported == 2
    assert import_logs(first, out).already_there == 2
    summary = import_logs(write(line(conv_id="c3"), line(), name="more.jsonl"), out)
    assert (summary.imported, summary.already_there) == (1, 1)
    assert [each.run for each in saved(out)] == [1, 2, 3]
    assert read_results(out).manifest.datasets == ("log.jsonl", "more.jsonl")


def test_an_interrupted_import_is_completed(write, out):
    logs = write(line(), line(conv_id="c2"))
    import_logs(logs, out)
    file = out / CONVERSATIONS
    file.write_bytes(file.read_bytes()[:-20])
    import_logs(write(line(conv_id="c3"), name="more.jsonl"), out)
    assert import_logs(logs, out).imported == 1
    assert len(saved(out)) == 3


def test_a_right_answer_before_the_last_shard_stopped_early(write, out):
    asked = exchange(1, "Which days?", "clarification")
    early = line(asked, exchange(2, "7", score=1))
    late = line(asked, exchange(2, "4", score=0), exchange(3, "7", score=1))
    import_logs(write(early, late, line(asked)), out)
    assert [(each.score, each.stopped_early) for each in saved(out)] == [
        (100, True),
        (100, False),
        (0, False),
    ]


def test_rescoring_scores_the_last_attempt_and_keeps_the_logs_score(write, out):
    missed = exchange(2, "So the total is 7.00.", exact_answer="", score=0)
    logs = write(
        line(exchange(1, "4", score=0), missed, exchange(3, "Bye 9", "discussion")),
        line(exchange(1, "It is 3/7.", exact_answer="3/7", score=1), task_id="starter-math-1"),
        line(),
        line(task_id="starter-math/99"),
        line(task="code"),
    )
    summary = import_logs(logs, out, STARTER)
    assert (summary.imported, summary.skipped) == (3, 2)
    assert len(summary.warnings) == 2
    conversations = saved(out)
    assert [(each.score, each.logged_score) for each in conversations] == [
        (100, 0),
        (0, 100),
        (100, 100),
    ]
    assert {each.instruction_id for each in conversations} == {"starter-math/1"}
    assert [turn.score for turn in conversations[0].turns] == [None, 100, None]
    with pytest.raises(RecipeEngineError, match="origin is rescored"):
        import_logs(logs, out)


def test_the_agreement_command_prints_its_counts(write, tmp_path, capsys, monkeypatch):
    rows = tmp_path / "rows.json"
    rows.write_text(STARTER[0].model_dump_json())
    turns = exchange(1, "4", "discussion"), exchange(2, "7", exact_answer="", score=0)
    [log] = write(line(), line(*turns))
    monkeypatch.setattr("sys.argv", ["paper_agreement", str(log), "--dataset", str(rows)])
    paper_agreement.main()
    assert "| math | both | 50.0% (1/2) | 100.0% (1/1) | 100.0% (1/1) |" in capsys.readouterr().out


def p_a_u(two_scores):
    low, high = sorted(two_scores)
    return (low + high) / 2, low + 0.9 * (high - low), 0.8 * (high - low)


@pytest.mark.parametrize("task", ["math", "actions"])
def test_the_published_logs_give_the_published_table(public_data, out, task):
    summary = import_logs([public_data / "paper-logs" / f"{task}.jsonl"], out)
    assert (summary.imported, summary.warnings) == (900, [])
    runs = defaultdict(lambda: defaultdict(list))
    for each in saved(out):
        runs[each.condition][each.model, each.instruction_id].append(each.score)
    cells = []
    for condition in ("full", "concat", "sharded"):
        assert len(runs[condition]) == 15 * 10
        figures = zip(*map(p_a_u, runs[condition].values()), strict=True)
        cells.append(" / ".join(f"{mean(each):.2f}" for each in figures))
    assert f"| {task} | {' | '.join(cells)} |" in (public_data / "README.md").read_text("utf-8")


def test_the_selected_logs_hold_four_of_our_tasks(public_data, out):
    assert import_logs([public_data / "paper-logs" / "selected.jsonl"], out).imported == 18
    assert {each.task for each in saved(out)} == {"math", "actions", "database", "code"}


@pytest.mark.parametrize("task", ["math", "actions"])
def test_the_rules_agree_with_the_logs_wherever_those_have_an_answer(public_data, task):
    logs, _ = read_logs([public_data / "paper-logs" / f"{task}.jsonl"])
    rows = load_dataset(public_data / "instructions" / f"sharded_{task}.json")
    counts = asyncio.run(paper_agreement.measure(logs, rows))
    # The log's empty answers are its extractor's faults, which the rules must not repeat.
    both = counts[task, "both"]
    assert len(both.extracted) > 1000
    assert mean(both.extracted) >= 0.95
    assert mean(both.others_answered) <= 0.2
