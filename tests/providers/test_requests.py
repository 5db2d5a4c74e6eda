"""What is sent, and to whom."""

import pytest

from recipe_engine import Engine, RecipeEngineError, Settings, read_text
from recipe_engine.providers.provider import configured_provider
from tests.stand_in import body, error, says

TUNED = "instructions: Write.\nmodel: {temperature: 0, max_output_tokens: 300}"
ALWAYS = {"stream": True, "stream_options": {"include_usage": True}}


def options(request):
    return {
        name: value for name, value in request.body.items() if name not in ("messages", "model")
    }


def test_nothing_unasked_is_sent(engine, stand_in):
    engine.run("plain")
    assert options(stand_in.requests[0]) == ALWAYS


@pytest.mark.parametrize(
    ("dialect", "model", "expected"),
    [
        ("openai", "any", {"max_completion_tokens": 300, "store": False}),
        ("compatible", "llama3", {"max_tokens": 300}),
        ("compatible", "gpt-4o", {"max_tokens": 300, "store": False}),
        (
            "openrouter",
            "any",
            {"max_tokens": 300, "plugins": [{"id": "context-compression", "enabled": False}]},
        ),
    ],
)
def test_dialects(make_engine, stand_in, team, dialect, model, expected):
    team("tuned", TUNED)
    make_engine(dialect=dialect).run("tuned", model=model)
    assert options(stand_in.requests[0]) == {**ALWAYS, "temperature": 0, **expected}


@pytest.mark.parametrize(
    ("url", "dialect"),
    [
        (None, "openai"),
        ("https://eu.api.openai.com/v1", "openai"),
        ("https://openrouter.ai/api/v1", "openrouter"),
        ("https://api.openai.com.example/v1", "compatible"),
    ],
)
def test_the_address_gives_the_dialect(url, dialect):
    assert configured_provider(Settings(openai_api_key="k", openai_base_url=url)).dialect == dialect


def test_fields_that_a_reasoning_model_refuses_are_changed_once(engine, stand_in, team):
    team("tuned", TUNED)
    stand_in.will(
        error(
            400, "'max_tokens' is not supported. Use 'max_completion_tokens'.", param="max_tokens"
        ),
        error(400, "Unsupported value: 'temperature' does not support 0."),
        says("Draft"),
    )
    runs = [engine.run("tuned"), engine.run("tuned")]
    expected = {**ALWAYS, "max_completion_tokens": 300}
    assert [options(each) for each in stand_in.requests[2:]] == [expected, expected]
    for run in runs:
        assert run.status == "succeeded"
        assert run.warnings == (
            "The model refused the temperature that was set, so it used its own.",
        )


def test_a_server_that_refuses_every_spelling_ends_the_run(make_engine, stand_in, team):
    team("tuned", TUNED)
    stand_in.will(error(400, "No max_tokens, max_completion_tokens, store or stream_options."))
    assert make_engine(dialect="openai").run("tuned").error.code == "provider_error"
    assert all(request.body["store"] is False for request in stand_in.requests)


@pytest.mark.parametrize(
    ("variables", "path", "header"),
    [
        (
            {"AZURE_OPENAI_API_KEY": "key", "OPENAI_API_VERSION": "2024-10-21"},
            "/openai/deployments/stand-in/chat/completions?api-version=2024-10-21",
            ("api-key", "key"),
        ),
        (
            {"AZURE_OPENAI_AD_TOKEN": "token", "OPENAI_API_VERSION": "2024-10-21"},
            "/openai/deployments/stand-in/chat/completions?api-version=2024-10-21",
            ("Authorization", "Bearer token"),
        ),
        (
            {"AZURE_OPENAI_API_KEY": "key", "OPENAI_API_KEY": "not for Azure"},
            "/openai/v1/chat/completions",
            ("Authorization", "Bearer key"),
        ),
    ],
)
def test_azure(make_engine, stand_in, team, monkeypatch, variables, path, header):
    team("tuned", TUNED)
    monkeypatch.delenv("OPENAI_BASE_URL")
    for name, value in {"AZURE_OPENAI_ENDPOINT": f"{stand_in.root}/", **variables}.items():
        monkeypatch.setenv(name, value)
    assert make_engine().run("tuned").status == "succeeded"
    [request] = stand_in.requests
    assert (request.path, request.headers[header[0]]) == (path, header[1])
    assert request.body["max_completion_tokens"] == 300


def test_a_proxy_is_not_used_for_this_machine(make_engine, stand_in, monkeypatch):
    monkeypatch.setenv("http_proxy", stand_in.root)
    monkeypatch.setenv("no_proxy", "")
    make_engine().run("plain")
    assert stand_in.requests[0].path == "/v1/chat/completions"  # A proxy gets the whole URL.


def test_the_run_wins_over_the_recipe_and_the_recipe_over_the_setting(engine, stand_in, team):
    team("named", "instructions: Write.\nmodel: of-recipe")
    runs = [engine.run("named", model="of-run"), engine.run("named"), engine.run("plain")]
    sent = [request.body["model"] for request in stand_in.requests]
    assert sent == [run.model for run in runs] == ["of-run", "of-recipe", "stand-in"]


def test_a_servers_only_model_needs_no_name(make_engine, stand_in):
    stand_in.models = [{"id": "only"}]
    assert make_engine(model=None).run("plain").model == "only"
    stand_in.models = [{"id": "one"}, {"id": "two"}]
    with pytest.raises(RecipeEngineError, match=r"Set RECIPE_MODEL.*It offers: one, two"):
        make_engine(model=None).run("plain")


@pytest.mark.parametrize(
    ("model", "text", "warned"),
    [
        ("smollm2:1.7b", "港の運賃が来月から上がります。", True),
        ("smollm2:1.7b", "Fares rise in 東京.", False),
        ("qwen3", "港の運賃が来月から上がります。", False),
    ],
)
def test_japanese_for_an_english_only_model(engine, model, text, warned):
    run = engine.run("plain", read_text(text), model=model)
    assert any("knows only English" in warning for warning in run.warnings) == warned


@pytest.mark.parametrize(
    ("variables", "words"),
    [
        ({"RECIPE_CONTEXT_TOKENS": "lots"}, "RECIPE_CONTEXT_TOKENS is not valid"),
        ({"OPENAI_BASE_URL": "localhost:11434"}, "OPENAI_BASE_URL is not valid. It should start"),
        ({"OPENAI_API_KEY": "ｓｋ-secret"}, "OPENAI_API_KEY is not valid"),
        ({"AZURE_OPENAI_API_KEY": "secret"}, "Set AZURE_OPENAI_ENDPOINT"),
        ({"AZURE_OPENAI_ENDPOINT": "https://a.example"}, "Azure needs a key"),
        (
            {"AZURE_OPENAI_ENDPOINT": "https://a.example", "OPENAI_BASE_URL": "https://b.example"},
            "Unset one",
        ),
    ],
)
def test_a_bad_setting_is_named(team, monkeypatch, variables, words):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(RecipeEngineError, match=words) as refusal, Engine() as engine:
        engine.run("plain")
    assert refusal.value.code == "invalid_setting"
    assert "secret" not in refusal.value.message


def test_one_recipes_bad_value_does_not_cost_another_its_setting(engine, stand_in, team):
    team("tuned", TUNED)
    team("hot", "instructions: Write.\nmodel: {temperature: 2}")
    stand_in.will(error(400, "temperature must be at most 1"), says("Draft"))
    engine.run("hot")
    assert engine.run("tuned").warnings == ()
    assert stand_in.requests[-1].body["temperature"] == 0


def test_a_bad_key_is_not_shown_by_settings():
    with pytest.raises(ValueError, match="half-width") as refusal:
        Settings(openai_api_key="ｓk-secret")
    assert "secret" not in str(refusal.value)


def test_a_model_that_may_not_be_streamed_is_called_whole(engine, stand_in):
    refusal = error(400, "Your organization must be verified to stream this model.", param="stream")
    whole = {
        "choices": [{"message": {"content": "Draft"}, "finish_reason": "stop"}],
        "usage": {"prompt_tokens": 9, "completion_tokens": 1},
    }
    stand_in.will(refusal, body(200, whole))
    for _ in range(2):
        run = engine.run("plain")
        assert (run.status, run.output, run.usage.input_tokens) == ("succeeded", "Draft", 9)
    assert list(map(options, stand_in.requests)) == [ALWAYS, {}, {}]


def test_a_reasoning_effort_that_is_refused_is_dropped_with_a_warning(make_engine, stand_in):
    stand_in.will(error(400, "Unknown parameter: 'reasoning_effort'."), says("Draft"))
    run = make_engine(reasoning_effort="low").run("plain")
    assert [each.body.get("reasoning_effort") for each in stand_in.requests] == ["low", None]
    assert "refused the reasoning_effort" in run.warnings[0]
