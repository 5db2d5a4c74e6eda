import os
from pathlib import Path

import pytest
from hypothesis import settings

from recipe_engine import Engine, Settings
from tests.stand_in import StandIn

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_real_provider_or_data(monkeypatch, tmp_path_factory):
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "AZURE_", "RECIPE_")) and name != "RECIPE_TEST_DATA":
            monkeypatch.delenv(name)
    monkeypatch.setenv("RECIPE_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture
def stand_in(monkeypatch):
    """The configured provider. Its pauses between tries are taken out."""
    server = StandIn()
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("RECIPE_MODEL", "stand-in")
    monkeypatch.setattr("recipe_engine.models.client.FIRST_PAUSE_SECONDS", 0)
    yield server
    server.close()


@pytest.fixture
def team(monkeypatch, tmp_path):
    """Writes a recipe into the team's folder, which already has `plain`."""
    folder = tmp_path / "team"
    folder.mkdir()
    monkeypatch.setenv("RECIPE_PATH", str(folder))

    def write(recipe_id, text):
        path = folder / f"{recipe_id}.yaml"
        path.write_text(text, encoding="utf-8")
        return path

    write("plain", "instructions: Write it up.")
    return write


@pytest.fixture
def make_engine(team):
    engines = []

    def make(**values):
        engines.append(Engine(Settings(**values)))
        return engines[-1]

    yield make
    for each in engines:
        each.close()


@pytest.fixture
def engine(stand_in, make_engine):
    return make_engine()


@pytest.fixture(scope="session")
def public_data():
    """The folder of public data, which is other people's work and not in the repository."""
    folder = os.environ.get("RECIPE_TEST_DATA")
    if not folder:
        pytest.skip("RECIPE_TEST_DATA does not name the folder of public data")
    return Path(folder)
