import asyncio
import inspect
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import recipe_engine
from recipe_engine import Delta, RecipeEngineError, read_text
from recipe_engine.common.errors import DatabaseError
from recipe_engine.runs import live, queries
from recipe_engine.runs.runtime import Runtime
from tests.databases import sql
from tests.stand_in import eventually, never_ends


def test_the_public_names():
    """A release's names and arguments are a promise: add to these, and never take away."""
    assert {name: getattr(recipe_engine, name) for name in recipe_engine.__all__}.keys() == {
        *("Engine", "Settings", "RecipeEngineError", "Recipe", "Source", "Story", "Prompt", "Run"),
        *("Event", "Delta", "Reset", "Finding", "read_bytes", "read_file", "read_text"),
    }
    assert {
        name: " ".join(list(inspect.signature(method).parameters)[1:])
        for name, method in vars(recipe_engine.Engine).items()
        if callable(method) and not name.startswith("_")
    } == {
        "close": "",
        "read": "source encoding on_progress",
        "list_recipes": "language",
        "get_recipe": "recipe version",
        "compose": "recipe sources inputs model judge",
        "run": "recipe sources inputs model judge on_event",
        "revise": "run_id note draft standing drop_notes inputs sources drop_sources facts version "
        "from_text repair model judge on_event",
        "check": "draft sources recipe inputs notes judge",
        "recheck": "run_id draft judge",
        "delete_run": "run_id",
        "delete_source": "source_id with_stories",
        "list_sources": "limit cursor",
        "get_run": "run_id",
        "list_runs": "limit cursor",
    }


def test_sources_are_paths_or_sources_in_lists_or_slots(engine, tmp_path):
    (file := tmp_path / "a.txt").write_text("Fares rise.")
    pasted = read_text("Old news.")
    run = engine.run("news-brief-en", {"release": [file, str(file)], "samples": pasted})
    placed = [(each.slot, each.name) for each in run.sources]
    assert placed == [("release", "a.txt"), ("release", "a.txt"), ("samples", "Pasted text")]
    assert engine.compose("plain", str(file)) == engine.compose("plain", [file])


def test_too_many_sources_are_refused_before_any_is_read(engine):
    with pytest.raises(RecipeEngineError, match="limit of 100 sources"):
        engine.run("plain", ["missing.txt"] * 101)


def test_an_exception_in_the_callback_cancels_the_run(engine, stand_in):
    def stop_at_text(event):
        if isinstance(event, Delta):
            raise KeyboardInterrupt

    stand_in.will(never_ends("Half a"))
    with pytest.raises(KeyboardInterrupt):
        engine.run("plain", on_event=stop_at_text)
    [run] = engine.list_runs().data
    assert (run.status, run.output, run.error) == ("cancelled", "Half a", None)
    assert stand_in.client_left.wait(10)


def test_closing_the_engine_ends_its_runs_as_interrupted(engine, stand_in):
    stand_in.will(never_ends("Half a"))
    run = engine.run("plain", on_event=lambda event: isinstance(event, Delta) and engine.close())
    assert (run.status, run.error.code, run.output) == ("failed", "interrupted", "Half a")
    assert engine.get_run(run.id) == run


def test_a_draft_that_cannot_be_stored_is_handed_over_and_stored_later(
    engine, make_engine, monkeypatch
):
    def disk_full(*_):
        raise DatabaseError("database_unavailable", "The disk is full.")

    monkeypatch.setattr(live, "SAVE_EVERY_SECONDS", 0.05)
    with monkeypatch.context() as patch:
        patch.setattr(live, "save_end", disk_full)
        run = engine.run("plain")
    assert run.output == "A draft."
    assert "could not be stored" in run.warnings[0]
    other = make_engine()
    eventually(lambda: other.get_run(run.id).status == "succeeded")


def test_one_engine_serves_many_threads(engine):
    with ThreadPoolExecutor(8) as pool:
        runs = list(pool.map(lambda _: engine.run("plain", read_text("Same.")), range(16)))
    assert [run.status for run in runs] == ["succeeded"] * 16
    assert {run.id for run in engine.list_runs().data} == {run.id for run in runs}


def test_it_works_inside_a_running_event_loop_as_in_a_notebook(engine):
    async def cell():
        return engine.run("plain")

    assert asyncio.run(cell()).output == "A draft."


def test_a_refusal_survives_the_trip_from_a_worker_process(engine, team):
    team("broken", "instructons: x")
    with pytest.raises(RecipeEngineError) as refusal:
        engine.run("broken")
    assert pickle.loads(pickle.dumps(refusal.value)).to_json() == refusal.value.to_json()


def test_closing_while_a_run_is_being_started_ends_it_too(engine, monkeypatch):
    storing, may_go_on, add_run = threading.Event(), threading.Event(), queries.add_run
    wind_down = Runtime.wind_down

    def add_slowly(*arguments):
        storing.set()
        may_go_on.wait(10)
        add_run(*arguments)

    async def wind_down_and_go_on(*arguments):
        await wind_down(*arguments)
        may_go_on.set()

    monkeypatch.setattr(queries, "add_run", add_slowly)
    monkeypatch.setattr(Runtime, "wind_down", wind_down_and_go_on)
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(engine.run, "plain")
        storing.wait(10)
        engine.close()
        assert running.result(10).error.code == "interrupted"


def test_a_changed_copy_of_a_recipe_is_a_version_of_its_own(engine, stand_in):
    recipe = engine.get_recipe("plain")
    assert engine.run(recipe).recipe_version == recipe.version
    run = engine.run(recipe.model_copy(update={"instructions": "Changed."}))
    engine.revise(run.id, "Shorter.")
    assert stand_in.last_prompt.startswith("Changed.")


def test_bytes_are_no_source(engine):
    with pytest.raises(TypeError, match="read_bytes"):
        engine.compose("plain", b"Fares rise.")


@pytest.mark.parametrize("kept", ["", "engine = Engine(); engine"])
def test_an_engine_that_is_never_closed_leaves_quietly(on_sqlite, stand_in, team, kept):
    program = f"from recipe_engine import Engine; {kept or 'Engine()'}.run('plain')"
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert (ended.stderr, sql("SELECT id FROM processes")) == (b"", [])
