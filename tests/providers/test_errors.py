"""A provider's errors: which are tried again, and what the user is told."""

import email.utils
import socket
import socketserver
import threading
import time

import pytest

from recipe_engine import RecipeEngineError, read_text
from recipe_engine.providers.failures import from_error_body
from tests.providers.behaviours import BEHAVIOURS
from tests.stand_in import body, error, says, usage

LONG_SOURCE = read_text("The harbour trust met on Monday to agree new fares. " * 600)


@pytest.mark.parametrize(("answer", "code", "told"), BEHAVIOURS.values(), ids=BEHAVIOURS)
def test_only_a_fault_that_passes_is_tried_again(engine, stand_in, team, answer, code, told):
    team("limited", "instructions: Write.\nmodel: {max_output_tokens: 5}")
    stand_in.will(answer, answer, says("Draft"))
    run = engine.run("limited")
    if code:
        assert (run.status, run.error.code, len(stand_in.requests)) == ("failed", code, 1)
        assert told in run.error.message
    else:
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
