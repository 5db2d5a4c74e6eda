import json
from contextlib import closing

from recipe_engine import Settings
from recipe_engine.db.database import Database
from recipe_engine.db.store import Store
from recipe_engine.library.library import Library
from recipe_engine.library.repository import add_save
from recipe_engine.teams.access import Caller

TEXT = """
instructions: Ours.
requirements: [{text: Be short., check: {max_words: 5}}, Be fair.]
examples: [{sources: {source: {text: Fares rise.}}}]
"""
BENCH = ("bench", "run", "--recipe", "ours", "--dry-run", "--out", "results")


def test_the_commands_see_the_saved_recipes_of_their_workspace(recipe, monkeypatch):
    with closing(Database(Settings())) as database, Store(database, "sport").scope() as scope:
        add_save(scope, Library([]).parse(TEXT, "ours"), TEXT, Caller("sport"), None)
    for command in (("run", "ours"), ("test", "ours"), BENCH):
        assert "no recipe 'ours'" in recipe(*command, exits=1).stderr

    monkeypatch.setenv("RECIPE_WORKSPACE", "sport")
    assert ["ours", "saved"] in [line.split() for line in recipe("list").stdout.splitlines()]
    assert json.loads(recipe("show", "ours", "--json").stdout)["number"] == 1
    assert recipe("compose", "ours").stdout.startswith("Ours.")
    assert recipe("run", "ours").stdout.strip() == "A draft."
    assert "ours: passed" in recipe("test", "ours").stdout
    assert "conversations" in recipe(*BENCH).stdout
