import json

from typer.testing import CliRunner

from recipe_engine.cli import app
from tests.stand_in import body, error, says, usage


def doctor(*arguments):
    result = CliRunner().invoke(app, ["doctor", "--json", *arguments])
    return result.exit_code, json.loads(result.stdout)


def test_one_call_tells_what_works(stand_in, monkeypatch):
    monkeypatch.delenv("RECIPE_JUDGE")
    stand_in.models = [{"id": "gpt-4o", "max_model_len": 8192}]
    stand_in.will(says("OK", then=[usage(9, 1)]))
    code, found = doctor("--model", "gpt-4o")
    assert (code, len(stand_in.requests)) == (0, 1)
    assert {name: each["status"] for name, each in found.items()} == dict.fromkeys(
        ("model", "streaming", "usage", "context", "price", "judge"), "ok"
    )
    assert (found["context"]["detail"], found["price"]["detail"][:16]) == (
        "8,192 tokens.",
        "$2.5 in and $10 ",
    )


def test_what_is_unknown_or_refused_is_a_warning(stand_in):
    whole = {"choices": [{"message": {"content": "OK"}, "finish_reason": "stop"}]}
    stand_in.will(error(400, param="stream"), body(200, whole))
    code, found = doctor()
    assert code == 0
    assert [name for name, each in found.items() if each["status"] == "ok"] == ["model"]


def test_a_bad_key_fails(stand_in):
    stand_in.will(error(401))
    code, found = doctor()
    assert (code, "Check the API key" in found["model"]["detail"]) == (1, True)
