"""A provider's errors: which are tried again, and what the user is told."""

import email.utils
import socket
import socketserver
import threading
import time

import pytest

from recipe_engine import RecipeEngineError, read_text
from recipe_engine.providers.failures import from_error_body
from tests.stand_in import DROP, body, delta, error, says, stream, usage

LONG_SOURCE = read_text("The harbour trust met on Monday to agree new fares. " * 600)

FINAL = {
    "out of credit": (error(429, type="insufficient_quota"), "out_of_credit"),
    "OpenRouter's 402": (error(402), "out_of_credit"),
    "bad key": (error(401), "provider_auth"),
    "no such model": (error(404), "model_not_found"),
    "Azure's filter": (error(400, code="content_filter"), "content_filtered"),
    "another 400": (error(400), "provider_error"),
    "a wait of an hour": (error(429, headers={"Retry_After": "3600"}), "rate_limited"),
    "too long for OpenAI": (error(400, code="context_length_exceeded"), "prompt_too_long"),
    "too long for llama.cpp": (error(400, type="exceed_context_size_error"), "prompt_too_long"),
    "too long for vLLM": (
        body(400, {"message": "This model's maximum context length is 8. Lower max_tokens."}),
        "prompt_too_long",
    ),
}

PASSING = {
    **{str(status): error(status) for status in (408, 409, 429, 500, 503)},
    "a proxy's page": body(502, "<html>Bad gateway</html>", "text/html"),
    "Gemini's list": body(429, [{"error": {"code": 429, "message": "Slow down"}}]),
    "connection lost": stream(DROP),
    "connection lost while reasoning": stream(delta("<think>Hm"), DROP),
    "error before any text": stream({"error": {"message": "Overloaded", "code": 503}}),
}


@pytest.mark.parametrize(("answer", "code"), FINAL.values(), ids=FINAL)
def test_a_final_error_is_sent_once(engine, stand_in, team, answer, code):
    team("limited", "instructions: Write.\nmodel: {max_output_tokens: 5}")
    stand_in.will(answer, says("Never reached."))
    run = engine.run("limited")
    assert (run.status, run.error.code, len(stand_in.requests)) == ("failed", code, 1)


@pytest.mark.parametrize("answer", PASSING.values(), ids=PASSING)
def test_a_passing_error_is_tried_again(engine, stand_in, answer):
    stand_in.will(answer, answer, says("Draft"))
    run = engine.run("plain")
    assert (run.status, run.output, len(stand_in.requests)) == ("succeeded", "Draft", 3)


def test_tries_run_out_and_the_providers_words_are_passed_on(engine, stand_in):
    stand_in.will(body(503, [{"error": {"message": "The model is overloaded."}}]))
    run = engine.run("plain")
    assert run.error.message.endswith("It said (503): The model is overloaded.")
    assert len(stand_in.requests) == 3


def test_retry_after_is_honoured(engine, stand_in, monkeypatch):
    pauses = []

    async def note_pause(seconds):
        pauses.append(seconds)

    monkeypatch.setattr("recipe_engine.providers.client.sleep", note_pause)
    stand_in.will(error(429, headers={"Retry_After": "7"}), says("Draft"))
    assert engine.run("plain").status == "succeeded"
    assert pauses == [7]


def test_retry_after_in_its_other_spellings():
    def wait(headers):
        return from_error_body({}, 0, 429, headers).details["retry_after"]

    assert wait({"retry-after-ms": "1500", "retry-after": "2"}) == 1.5
    assert wait({"retry-after": email.utils.formatdate(time.time() + 3600, usegmt=True)}) > 3000
    assert wait({"retry-after": "soon"}) is None


def test_a_provider_that_is_down_fails_the_run_with_no_fallback(make_engine, stand_in):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{not_listening.getsockname()[1]}"
        run = make_engine(openai_base_url=f"http://me:password@{address}/v1").run("plain")
    assert (run.error.code, run.model, run.provider) == (
        "provider_unreachable",
        "stand-in",
        address,
    )
    assert "password" not in run.model_dump_json()


def test_the_key_is_never_repeated(make_engine, stand_in):
    stand_in.will(error(401, "Incorrect key: sk-secret-123"))
    run = make_engine(openai_api_key="sk-secret-123").run("plain")
    assert run.error.message.endswith("Incorrect key: [key]")


@pytest.mark.parametrize(
    ("listed", "setting"),
    [
        ({}, 4096),
        ({"max_model_len": 4096}, None),
        ({"context_length": 4096}, 100_000),
        ({"meta": {"n_ctx": 4096, "n_ctx_train": 100_000}}, None),
    ],
    ids=["setting", "vLLM", "OpenRouter", "llama.cpp"],
)
def test_a_long_prompt_is_refused_with_both_sizes(make_engine, stand_in, listed, setting):
    stand_in.models = [{"id": "stand-in", **listed}]
    engine = make_engine(context_tokens=setting)
    size = engine.compose("plain", LONG_SOURCE).estimated_tokens
    with pytest.raises(
        RecipeEngineError, match=f"{size} tokens, and stand-in takes 4096"
    ) as refusal:
        engine.run("plain", LONG_SOURCE)
    assert refusal.value.details == {"estimated_tokens": size, "context_tokens": 4096}
    assert (stand_in.requests, engine.list_runs().data) == ([], ())


def test_compose_shows_a_long_prompt_whole_with_a_warning(make_engine, stand_in):
    prompt = make_engine(context_tokens=100).compose("plain", LONG_SOURCE)
    assert LONG_SOURCE.text in prompt.messages[-1].content
    assert "too long" in prompt.warnings[0]


def test_the_servers_own_sizes_are_passed_on(engine, stand_in):
    stand_in.will(error(400, type="exceed_context_size_error", n_prompt_tokens=931, n_ctx=512))
    assert "931 tokens, and the model takes 512" in engine.run("plain").error.message


@pytest.mark.parametrize(
    ("source", "counted", "code", "warned"),
    [
        (LONG_SOURCE, 2050, "prompt_cut", False),
        (read_text("港の運賃が来月から上がります。" * 600), 2050, "prompt_cut", False),
        (LONG_SOURCE, 6600, None, False),
        (read_text("港の運賃が来月から上がります。" * 600), 5400, None, False),
        (LONG_SOURCE, 12, None, True),
        (LONG_SOURCE, 0, None, False),
    ],
    ids=["cut", "cut Japanese", "whole", "whole Japanese", "perhaps cached", "not counted"],
)
def test_a_prompt_cut_in_silence_is_noticed(engine, stand_in, source, counted, code, warned):
    stand_in.will(says("Draft", then=[usage(counted, 1)]))
    run = engine.run("plain", source)
    assert (run.error and run.error.code, bool(run.warnings), run.output) == (code, warned, "Draft")


def test_a_long_error_is_cut_without_leaving_half_of_the_key(make_engine, stand_in):
    stand_in.will(error(401, "sk-secret-123 " * 500))
    message = make_engine(openai_api_key="sk-secret-123").run("plain").error.message
    assert (len(message), "sk-" in message) == (701, False)


def test_an_output_limit_that_does_not_fit_is_named(engine, stand_in):
    stand_in.will(error(400, "'max_tokens' is too large. The maximum context length is 8192."))
    assert "Lower max_output_tokens" in engine.run("plain").error.message


def test_a_password_in_the_address_is_sent_as_basic_authentication(make_engine, stand_in):
    address = stand_in.url.replace("//", "//me:p%40ss@")
    assert make_engine(openai_base_url=address).run("plain").status == "succeeded"
    assert stand_in.requests[0].headers["Authorization"] == "Basic bWU6cEBzcw=="


def test_a_server_that_does_not_speak_http_is_a_bad_response(make_engine):
    class Greeter(socketserver.BaseRequestHandler):
        def handle(self):
            self.request.sendall(b"SSH-2.0-server\r\n\r\n")
            while self.request.recv(4096):
                pass

    with socketserver.TCPServer(("127.0.0.1", 0), Greeter) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_address[1]}/v1"
        run = make_engine(openai_base_url=address, model="any").run("plain")
        server.shutdown()
    assert run.error.code == "bad_response"
