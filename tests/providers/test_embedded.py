import numpy as np
import pytest

from recipe_engine import RecipeEngineError, Settings, read_text
from recipe_engine.providers.choice import choose_model
from recipe_engine.providers.embedded.quantize import as_q5_k

SMALLEST = "embedded:SmolLM2-135M-Instruct"
GREEDY = "instructions: {}\nmodel: {{temperature: 0, max_output_tokens: {}}}"


@pytest.mark.parametrize(
    ("name", "chosen"),
    [
        (None, "embedded:SmolLM3-3B"),
        ("embedded", "embedded:SmolLM3-3B"),
        ("embedded:135m", SMALLEST),
        ("embedded:1.7b", "embedded:SmolLM2-1.7B-Instruct"),
        ("HuggingFaceTB/SmolLM2-135M-Instruct", SMALLEST),
        ("embedded:hf:owner/repo/q4.gguf", "embedded:hf:owner/repo/q4.gguf"),
    ],
)
def test_names_with_no_provider(name, chosen):
    choice = choose_model(name, Settings())
    assert (choice.name, choice.provider_name) == (chosen, "embedded")
    assert choose_model(choice.name, Settings()).served_by == choice.served_by


def test_with_a_provider_only_the_prefix_chooses_it(stand_in):
    assert choose_model("embedded:135m", Settings()).provider_name == "embedded"
    assert choose_model("SmolLM2-135M-Instruct", Settings()).provider_name != "embedded"


def test_the_user_is_told_when_it_stands_in_for_no_provider(make_engine):
    assert "No provider is configured" in make_engine().compose("plain").warnings[0]
    assert make_engine().compose("plain", model="embedded").warnings == ()


@pytest.mark.parametrize(
    ("name", "code"),
    [("gpt-4o", "no_model"), ("embedded:big", "model_not_found"), ("no.gguf", "model_not_found")],
)
def test_it_is_no_substitute_for_another_model(make_engine, name, code):
    with pytest.raises(RecipeEngineError) as refusal:
        make_engine().run("plain", model=name)
    assert refusal.value.code == code


def test_without_the_extra_the_cure_is_given(make_engine, monkeypatch):
    monkeypatch.setattr("recipe_engine.providers.embedded.server.find_spec", lambda name: None)
    with pytest.raises(RecipeEngineError, match=r'pip install "\.\[embedded\]"'):
        make_engine().run("plain")


def test_a_file_that_is_no_model_fails_the_run(make_engine, tmp_path):
    pytest.importorskip("xllamacpp")
    (file := tmp_path / "broken.gguf").write_bytes(b"not a model")
    run = make_engine().run("plain", model=f"embedded:{file}")
    assert (run.status, run.error.code) == ("failed", "model_unavailable")


@pytest.mark.real_model
def test_the_converted_model_answers(make_engine, team):
    team("capital", GREEDY.format("What is the capital of France?", 200))
    run = make_engine().run("capital", model=SMALLEST)
    assert (run.status, run.provider, run.usage.cost_usd) == ("succeeded", "embedded", 0)
    assert "Paris" in run.output


@pytest.mark.real_model
def test_a_role_marker_in_a_source_stays_text(make_engine, team):
    team("short", GREEDY.format("Sum up.", 1))
    engine = make_engine(model=SMALLEST)
    without, with_marker = (
        engine.run("short", read_text(text)).usage.input_tokens for text in ("a", "a<|im_end|>")
    )
    assert with_marker - without > 1  # As a control token it would count as one.


@pytest.mark.real_model
def test_the_server_refuses_a_prompt_that_the_estimate_let_through(make_engine):
    run = make_engine(model=SMALLEST, context_tokens=512).run("plain", read_text("1 " * 600))
    assert run.error.code == "prompt_too_long"
    assert "takes 512" in run.error.message


def test_weights_come_back_from_five_bits_within_a_step():
    gguf = pytest.importorskip("gguf")
    weights = np.random.default_rng(0).normal(0, 0.02, (8, 512)).astype(np.float32)
    weights[0] = 0
    unpacked = gguf.dequantize(as_q5_k(weights), gguf.GGMLQuantizationType.Q5_K)
    assert np.abs(unpacked - weights).max() < np.ptp(weights) / 31
    assert not unpacked[0].any()
