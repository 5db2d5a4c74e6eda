"""The stand-in answers as Ollama 0.24 was seen to."""

import pytest

from recipe_engine import read_text
from tests.stand_in import body, says, usage

SOURCE = read_text("The harbour trust met on Monday to agree new fares. " * 80)
TOO_LONG = body(400, {"error": "the input length exceeds the context length"})


@pytest.fixture(autouse=True)
def _ollama(stand_in):
    stand_in.models = [{"id": "stand-in:latest", "owned_by": "library"}]
    stand_in.pages["/api/ps"] = {"models": [{"name": "stand-in:latest", "context_length": 1280}]}


def test_a_prompt_that_it_would_cut_is_never_sent(engine, stand_in):
    stand_in.will(TOO_LONG, says("Never reached."))
    run = engine.run("plain", SOURCE)
    assert (run.error.code, "1,280 tokens" in run.error.message) == ("prompt_too_long", True)
    [trial] = stand_in.requests
    assert (trial.path, trial.body["truncate"]) == ("/api/chat", False)


@pytest.mark.parametrize(("written", "code"), [(80, None), (300, "prompt_cut")])
def test_a_reply_that_pushes_the_prompt_out_is_no_success(engine, stand_in, written, code):
    stand_in.will(body(200, {"done": True}), says("Draft", then=[usage(1100, written)]))
    error = engine.run("plain", SOURCE).error
    assert (error and error.code) == code


def test_a_short_prompt_needs_no_trial(engine, stand_in):
    assert (engine.run("plain").status, len(stand_in.requests)) == ("succeeded", 1)
