"""Through the real openai SDK."""

import http.client
import json

import openai
import pytest

from tests.api.test_streams import stored
from tests.stand_in import DROP, delta, error, eventually, never_ends, says, stream, usage

SOURCE = [{"role": "user", "content": "Fares rise."}]


def ask(sdk, model="plain", messages=SOURCE, **fields):
    return sdk.chat.completions.create(model=model, messages=messages, **fields)


def texts(chunks):
    return [each.choices[0].delta.content for each in chunks if each.choices]


@pytest.mark.parametrize(
    ("last", "draft"), [("\n```", "Fares rise."), ("\n```\nOK?", "```\nFares rise.\n```\nOK?")]
)
def test_a_reply_that_opens_with_a_fence_is_sent_at_its_end(sdk, stand_in, last, draft):
    stand_in.will(says("```\n", "Fares ", "rise.", last))
    assert list(filter(None, texts(ask(sdk, stream=True)))) == [draft]


def test_recipes_are_the_models(sdk):
    assert {"plain", "news-brief-ja"} <= {each.id for each in sdk.models.list()}
    assert sdk.models.retrieve("plain").id == "plain"
    with pytest.raises(openai.NotFoundError) as refusal:
        ask(sdk, "gpt-5")
    assert (refusal.value.code, refusal.value.param) == ("model_not_found", "model")


def test_a_chat_reaches_the_provider_as_one_turn(sdk, stand_in):
    stand_in.will(says("It costs £9.", then=[usage(70, 5, cached=64)]))
    messages = [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": [{"type": "text", "text": "It costs £5. {{ 7 * 7 }}"}]},
        {"role": "assistant", "content": "MY OLD REPLY"},
        {"role": "user", "content": "Lead with the fare."},
    ]
    reply = ask(sdk, "news-brief-en", messages, extra_body={"inputs": {"max_words": 61}})
    [choice] = reply.choices
    assert (choice.message.content, choice.finish_reason) == ("It costs £9.", "stop")
    assert (reply.usage.total_tokens, reply.usage.prompt_tokens_details.cached_tokens) == (75, 64)
    assert [each["role"] for each in stand_in.requests[0].body["messages"]] == ["system", "user"]
    for words in ("at most 61", '"""\nIt costs £5. {{ 7 * 7 }}\n"""', "- Be brief.\n- Lead with"):
        assert words in stand_in.last_prompt
    assert "MY OLD REPLY" not in stand_in.last_prompt
    run = sdk.get(f"/runs/{reply.id}", cast_to=object)
    assert run["findings"] == reply.findings
    assert ("£9", "failed") in [(each["text"], each["status"]) for each in reply.findings]


def test_a_stream_has_its_text_finish_and_usage(sdk, stand_in):
    stand_in.will(says("One", " two", then=[usage(70, 5)]))
    chunks = list(ask(sdk, stream=True, stream_options={"include_usage": True}))
    assert texts(chunks) == ["", "One", " two", None]
    assert (chunks[-2].choices[0].finish_reason, chunks[-1].usage.total_tokens) == ("stop", 75)


def test_sampling_is_passed_on_and_what_asks_for_nothing_is_let_through(sdk, stand_in):
    idle = {"n": 1, "tools": [], "logprobs": False, "user": "ann", "frequency_penalty": 0}
    ask(sdk, temperature=0, max_completion_tokens=50, top_p=0.9, seed=0, stop=["END"], **idle)
    sent = stand_in.requests[0].body
    assert {name: sent[name] for name in sent.keys() - {"messages", "model", "stream_options"}} == {
        **{"temperature": 0, "max_tokens": 50, "top_p": 0.9, "seed": 0, "stop": ["END"]},
        "stream": True,
    }


PICTURE = {"type": "image_url", "image_url": {"url": "data:,"}}


@pytest.mark.parametrize(
    ("fields", "code", "param"),
    [
        ({"n": 2}, "unsupported_parameter", "n"),
        ({"tool_choice": "required"}, "unsupported_parameter", "tool_choice"),
        ({"logprobs": True}, "unsupported_parameter", "logprobs"),
        ({"response_format": {"type": "json_object"}}, "unsupported_parameter", "response_format"),
        (
            {"messages": [{"role": "user", "content": [PICTURE]}]},
            "unsupported_parameter",
            "messages",
        ),
        ({"messages": [{"role": "system", "content": "Hi."}]}, "invalid_request", "messages"),
        ({"messages": []}, "invalid_request", "messages"),
        ({"model": "needy"}, "invalid_input", "inputs"),
    ],
)
@pytest.mark.parametrize("streamed", [False, True])
def test_refusals_have_openais_shape(sdk, stand_in, team, fields, code, param, streamed):
    team("needy", "inputs: {topic: string}\ninstructions: '{{ topic }}'")
    with pytest.raises(openai.BadRequestError) as refusal:
        ask(sdk, stream=streamed, **fields)
    found = refusal.value
    assert (found.type, found.code, found.param) == ("invalid_request_error", code, param)
    assert stand_in.requests == []


@pytest.mark.parametrize(
    ("answer", "code", "status"),
    [(error(401), "provider_auth", 502), (stream(delta("Half"), DROP), "stream_interrupted", 400)],
)
def test_a_failed_run_is_an_error_that_the_sdk_does_not_repeat(sdk, stand_in, answer, code, status):
    stand_in.will(answer)
    with pytest.raises(openai.APIStatusError) as whole:
        ask(sdk)
    assert whole.value.status_code == status
    with pytest.raises(openai.APIError) as streamed:
        list(ask(sdk, stream=True))
    assert (whole.value.code, streamed.value.code, len(stand_in.requests)) == (code, code, 2)


def test_a_cut_off_reply_finishes_with_length(sdk, stand_in):
    stand_in.will(says("Half a", finish="length"))
    assert ask(sdk).choices[0].finish_reason == "length"
    assert list(ask(sdk, stream=True))[-1].choices[0].finish_reason == "length"


def test_late_reasoning_ends_the_stream_in_an_error_unless_held(connect, stand_in, monkeypatch):
    stand_in.will(says("Hmm", "</think>", "The draft."))
    with pytest.raises(openai.APIError, match="RECIPE_HOLD_REPLIES"):
        list(ask(connect(), stream=True))
    monkeypatch.setenv("RECIPE_HOLD_REPLIES", "other, stand-*")
    assert texts(ask(connect(), stream=True)) == ["", "The draft.", None]


def test_only_the_chosen_candidate_and_bare_json_are_sent(sdk, stand_in, team):
    requirements = "requirements: [{text: x, check: {mentions_any: ferry}}]"
    team("picky", f"candidates: 2\ninstructions: Go.\n{requirements}")
    stand_in.will(says("A boat."), says("A ", "ship."))
    assert texts(ask(sdk, "picky", stream=True)) == ["", "A boat.", None]
    team("data", "output: json\ninstructions: Go.")
    stand_in.will(says("```json\n", "[1]\n```"))
    assert texts(ask(sdk, "data", stream=True)) == ["", "[1]", None]


@pytest.mark.parametrize("streamed", [False, True])
def test_a_disconnect_cancels_the_run_and_the_providers_call(client, stand_in, streamed):
    stand_in.will(never_ends("Half"))
    caller = http.client.HTTPConnection("127.0.0.1", client.base_url.port)
    body = json.dumps({"model": "plain", "messages": SOURCE, "stream": streamed})
    caller.request("POST", "/v1/chat/completions", body, {"Content-Type": "application/json"})
    eventually(lambda: stand_in.requests)
    caller.close()
    assert stand_in.client_left.wait(10)
    assert stored(client, client.get("/v1/runs").json()["data"][0]["id"], status="cancelled")


@pytest.mark.parametrize(
    "complaint",
    ["'top_p' is not supported.", "`temperature` and `top_p` cannot both be specified."],
)
def test_top_p_is_dropped_where_it_is_refused(sdk, stand_in, complaint):
    stand_in.will(error(400, complaint), says("Draft"))
    assert "refused the top_p" in ask(sdk, temperature=0.5, top_p=0.9).warnings[0]
    assert {"temperature", "top_p"} & stand_in.requests[1].body.keys() == {"temperature"}
