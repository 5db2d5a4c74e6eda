"""How a reply ends decides the run. Over real HTTP, against the stand-in."""

from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recipe_engine import Delta, Reset, read_text
from recipe_engine.providers.draft_text import DraftText
from tests.stand_in import (
    DONE,
    DROP,
    Answer,
    body,
    delta,
    keep_alive_for_ever,
    never_ends,
    says,
    stream,
    usage,
)

HALF = delta("Half a")

FAILURES = {
    "cut off": (says("Half a", finish="length"), "output_cut_off", "Half a"),
    "filtered": (says("Half a", finish="content_filter"), "content_filtered", "Half a"),
    "finish is error": (says("Half a", finish="error"), "provider_error", "Half a"),
    "finish is a tool call": (says(finish="tool_calls"), "provider_error", ""),
    "no finish": (stream(HALF, DONE), "stream_interrupted", "Half a"),
    "no finish, no end": (stream(HALF), "stream_interrupted", "Half a"),
    "connection lost": (stream(HALF, DROP), "stream_interrupted", "Half a"),
    "empty": (says(), "empty_reply", ""),
    "blank": (says(" ", "\n"), "empty_reply", ""),
    "only reasoning": (says("<think>Hm.</think>"), "empty_reply", ""),
    "reasoning cut off": (says("<think>Hm", finish="length"), "output_cut_off", ""),
    "refusal": (says(delta(refusal="I can"), delta(refusal="not.")), "model_refused", ""),
    "error in mid-stream": (
        stream(HALF, {"error": {"message": "Overloaded", "code": 502}}),
        "provider_error",
        "Half a",
    ),
    "error in a choice": (
        stream(HALF, {"choices": [{"error": {"message": "Gone"}, "finish_reason": "stop"}]}),
        "provider_error",
        "Half a",
    ),
    "broken chunk": (stream(HALF, b'data: {"choi\n\n'), "bad_response", "Half a"),
    "chunk of another shape": (stream(HALF, b"data: [1]\n\n"), "bad_response", "Half a"),
    "web page": (body(200, "<html>Sign in</html>", "text/html"), "bad_response", ""),
    "plain JSON": (body(200, {"choices": [{"message": {"content": "x"}}]}), "bad_response", ""),
    "error body in a 200": (body(200, {"error": {"message": "Bad key"}}), "provider_error", ""),
    "redirect": (body(307, "", Location="/v1/elsewhere"), "provider_error", ""),
}

SUCCESSES = {
    "chunks without choices or delta": says({"choices": []}, {"choices": [{"index": 0}]}, "Draft"),
    "null content": says(delta(None, role="assistant"), "Dra", delta(None), "ft"),
    "reasoning fields": says(delta(reasoning="Hm"), delta(reasoning_content="Hm"), "Draft"),
    "reasoning in the text": says("\n<thi", "nk>Hm</th", "ink>\n\n", "Draft"),
    "reasoning with only its end": says("Hm, ", "so</thi", "nk>\nDraft"),
    "reasoning as parts": says(delta([{"type": "thinking"}, {"type": "text", "text": "Draft"}])),
    "text in the last chunk": stream(delta("Draft", finish="stop")),
    "keep-alive comments": says(b": waiting\n\n", "Draft"),
    "connection lost after the finish": stream(delta("Draft", finish="stop"), DROP),
}


@pytest.mark.parametrize(("answer", "code", "kept"), FAILURES.values(), ids=FAILURES)
def test_a_bad_ending_is_a_failed_run_that_keeps_its_text(engine, stand_in, answer, code, kept):
    stand_in.will(answer)
    run = engine.run("plain")
    assert (run.status, run.error.code, run.output) == ("failed", code, kept)
    assert engine.get_run(run.id) == run
    assert len(stand_in.requests) == 1


@pytest.mark.parametrize("answer", SUCCESSES.values(), ids=SUCCESSES)
def test_an_odd_but_whole_stream_succeeds(engine, stand_in, answer):
    stand_in.will(answer)
    events = []
    run = engine.run("plain", on_event=events.append)
    assert (run.status, run.error, run.output) == ("succeeded", None, "Draft")
    assert shown(events) == "Draft"
    assert (events[0].status, events[-1]) == ("running", run)


def shown(events):
    text = ""
    for event in events:
        text = "" if isinstance(event, Reset) else text + getattr(event, "text", "")
    return text


@pytest.mark.parametrize(
    ("reply", "draft"),
    [
        ("<think>a</think> b</think>c", "b</think>c"),
        ("a < b</think>\n<th", "<th"),
        ("<thin ice> 😀", "<thin ice> 😀"),
        ("Say <think> here", "Say <think> here"),
        ("In <think> and </think> tags", "In <think> and </think> tags"),
        ("<thi", "<thi"),
    ],
)
@given(cuts=st.sets(st.integers(0, 30)))
def test_the_draft_does_not_depend_on_where_chunks_are_cut(reply, draft, cuts):
    units = reply.replace("😀", "\ud83d\ude00")
    edges = [0, *sorted(cuts), None]
    events = []
    text = DraftText(events.append, prompt_holds_tag=False)
    for start, end in zip(edges, edges[1:], strict=False):  # noqa: RUF007
        text.add(units[start:end])
    text.end()
    assert str(text) == shown(events) == draft


def test_a_tag_quoted_from_a_source_is_not_taken_for_reasoning(engine, stand_in):
    stand_in.will(says("Models print </think> when done."))
    run = engine.run("plain", read_text("On the </think> tag."))
    assert run.output == "Models print </think> when done."


def test_tagged_reasoning_is_never_shown(engine, stand_in):
    stand_in.will(says("<think>", "Hm", "</think>", "Draft"))
    events = []
    engine.run("plain", on_event=events.append)
    assert events[1:-1] == [Delta(text="Draft")]


def test_keep_alive_comments_do_not_outlast_the_deadline(make_engine, stand_in):
    stand_in.will(never_ends("Half a"))
    run = make_engine(timeout=1).run("plain")
    assert (run.error.code, run.output) == ("timeout", "Half a")
    assert len(stand_in.requests) == 1
    assert stand_in.client_left.wait(10)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (says("x", then=[usage(100, 20, cached=64)]), (100, 20, 64)),
        (says(usage(100, 1), "x", usage(100, 9), then=[usage(100, 20)]), (100, 20, None)),
        (says("x", finish="length", then=[usage(100, 20)]), (100, 20, None)),
        (says("x"), (None, None, None)),
        (says("x", then=[usage("many", -1)]), (None, None, None)),
    ],
    ids=["after the finish", "repeated", "of a failed run", "missing", "nonsense"],
)
def test_usage(engine, stand_in, answer, expected):
    stand_in.will(answer)
    used = engine.run("plain").usage
    assert (used.input_tokens, used.output_tokens, used.cached_tokens) == expected
    assert used.cost_usd is None


@pytest.mark.parametrize("dialect", ["openai", "compatible"])
def test_cached_tokens_are_priced_as_a_part_of_the_input(make_engine, stand_in, dialect):
    stand_in.will(says("x", then=[usage(10_000, 1_000, cached=4_000)]))
    run = make_engine(dialect=dialect).run("plain", model="gpt-4o-mini")
    # OpenAI's list prices for a million tokens: 0.15 in, 0.075 cached, 0.60 out.
    assert run.usage.cost_usd == pytest.approx((6_000 * 0.15 + 4_000 * 0.075 + 1_000 * 0.6) / 1e6)


@pytest.mark.parametrize(
    ("reply", "output", "fault"),
    [
        ('{"title": "港"}', '{"title": "港"}', None),
        ('```json\n{"title": "```"}\n```\n', '{"title": "```"}', None),
        ('{"title": 1}', '{"title": 1}', "schema at $.title"),
        ("Sure! {}", "Sure! {}", "is not JSON"),
        ('{"n": NaN}', '{"n": NaN}', "is not JSON"),
    ],
)
def test_json_output_is_validated(engine, stand_in, team, reply, output, fault):
    team("tags", "instructions: Tag.\noutput: {schema: {properties: {title: {type: string}}}}")
    stand_in.will(says(reply))
    run = engine.run("tags")
    assert run.output == output
    assert (
        (run.error.code == "invalid_output" and fault in run.error.message)
        if fault
        else (run.error is None)
    )
    sent = stand_in.requests[0].body["response_format"]["json_schema"]["schema"]
    assert sent == {"properties": {"title": {"type": "string"}}}


def test_a_stream_left_open_after_the_finish_is_a_success(engine, stand_in, monkeypatch):
    monkeypatch.setattr("recipe_engine.providers.attempt.SECONDS_FOR_USAGE", 0.05)
    stand_in.will(Answer(chain([delta("Draft", finish="stop")], keep_alive_for_ever())))
    assert engine.run("plain").status == "succeeded"
