import os
import re
from pathlib import Path

import pytest
from hypothesis import settings

from recipe_engine import Engine, Settings
from tests.stand_in import StandIn

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

_CI_PROVIDES = re.compile(r"\b(postgresql|chromium|node|npm)\b", re.IGNORECASE)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """A skip would let CI pass without having tried the database, the editor or the examples."""
    report = yield
    if os.environ.get("CI") and report.skipped and isinstance(report.longrepr, tuple):
        *_, reason = report.longrepr
        if _CI_PROVIDES.search(reason):
            report.outcome, report.longrepr = "failed", f"CI must run this test. {reason}"
    return report


@pytest.fixture(autouse=True)
def _no_real_provider_or_data(monkeypatch, tmp_path_factory):
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "AZURE_", "RECIPE_")) and name != "RECIPE_TEST_DATA":
            monkeypatch.delenv(name)
    monkeypatch.setenv("RECIPE_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture(autouse=True)
def _no_real_judge(_no_real_provider_or_data, monkeypatch, request):
    """Keeps the local model from being loaded or downloaded, here or in a process that is started.

    A test of judging deletes the setting, and finds the local judge not installed.
    """
    if not request.node.get_closest_marker("real_model"):
        monkeypatch.setenv("RECIPE_JUDGE", "none")
        monkeypatch.setattr("recipe_engine.judges.choice.local_judge", lambda: None)


@pytest.fixture(scope="session")
def postgres():
    from tests.postgres import Cluster, find_binaries  # The driver is slow to import.

    if not (binaries := find_binaries()):
        pytest.skip("PostgreSQL's initdb is neither on PATH nor in /usr/lib/postgresql")
    cluster = Cluster(binaries)
    try:
        cluster.create()
        yield cluster
    finally:
        cluster.remove()


@pytest.fixture
def on_postgresql(postgres, monkeypatch):
    """Sets RECIPE_DATABASE_URL to an empty database, and is that URL."""
    monkeypatch.setenv("RECIPE_DATABASE_URL", url := postgres.new_database())
    yield url
    postgres.drop_database(url)


@pytest.fixture
def on_sqlite(monkeypatch):
    url = f"sqlite:///{Settings().home / 'recipe-engine.db'}"
    monkeypatch.setenv("RECIPE_DATABASE_URL", url)
    return url


@pytest.fixture(params=["sqlite", "postgresql"])
def on_both_databases(request):
    """Name it before any fixture that reads the settings, or in `pytest.mark.usefixtures`."""
    return request.getfixturevalue(f"on_{request.param}")


@pytest.fixture
def stand_in(monkeypatch):
    """The configured provider. Its pauses between tries are taken out."""
    server = StandIn()
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("RECIPE_MODEL", "stand-in")
    monkeypatch.setattr("recipe_engine.providers.client.FIRST_PAUSE_SECONDS", 0)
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
