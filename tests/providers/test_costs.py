"""Whatever a provider may bill is counted."""

import pytest

from recipe_engine import RecipeEngineError
from recipe_engine.common.settings import settings_from_environment
from tests.stand_in import DROP, delta, error, says, stream, usage


def used(**fields):
    counts = {"prompt_tokens": 1000, "completion_tokens": 100}
    return says("Draft", then=[{"choices": [], "usage": counts | fields}])


@pytest.mark.parametrize(("total", "written"), [(3100, 2100), (1100, 100), (None, 100), (5, 100)])
def test_thinking_that_is_only_in_the_total_is_counted(engine, stand_in, total, written):
    stand_in.will(used(total_tokens=total))
    assert engine.run("plain").usage.output_tokens == written


def test_writing_to_the_cache_costs_more(engine, stand_in):
    stand_in.will(used(), used(prompt_tokens_details={"cache_write_tokens": 1000}))
    plain, writing = (engine.run("plain", model="claude-sonnet-4-5").usage for _ in range(2))
    assert writing.cost_usd - plain.cost_usd == pytest.approx(0.25 * 3 / 1000)


@pytest.mark.parametrize(
    ("dialect", "fields", "cost"),
    [
        ("openrouter", {}, 0.5),
        ("openrouter", {"is_byok": True, "cost_details": {"upstream_inference_cost": 2}}, 2.5),
        ("compatible", {}, None),
    ],
)
def test_openrouters_own_cost_is_taken(make_engine, stand_in, dialect, fields, cost):
    stand_in.will(used(cost=0.5, **fields))
    assert make_engine(dialect=dialect).run("plain").usage.cost_usd == cost


@pytest.mark.parametrize(
    ("price", "cost"), [("2 / 10", 0.003), ("gpt-4o", 0.0035), ("nonesuch", None)]
)
def test_users_can_price_a_name(make_engine, stand_in, monkeypatch, price, cost):
    monkeypatch.setenv("RECIPE_PRICES", f"other=0/0, stand-in = {price}")
    stand_in.will(used())
    assert make_engine().run("plain").usage.cost_usd == pytest.approx(cost)


def test_a_mistyped_list_of_prices_is_refused(monkeypatch):
    monkeypatch.setenv("RECIPE_PRICES", "desk")
    with pytest.raises(RecipeEngineError, match="RECIPE_PRICES is not valid"):
        settings_from_environment()


def test_lost_attempts_are_counted_and_refused_ones_are_not(engine, stand_in):
    lost = stream(delta(reasoning="word " * 400), DROP)
    stand_in.will(error(503), lost, says("Draft", then=[usage(50, 5)]))
    run = engine.run("plain")
    assert (run.status, run.usage.output_tokens) == ("succeeded", 505)
    assert run.usage.input_tokens > 50


def test_a_failed_run_has_what_it_used(engine, stand_in):
    stand_in.will(stream(delta("word " * 80), DROP))
    run = engine.run("plain", model="gpt-4o")
    assert (run.status, run.usage.output_tokens, run.usage.cost_usd > 0) == ("failed", 100, True)
