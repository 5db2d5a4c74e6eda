import pytest

from recipe_engine.judges.recall import AnswerCache
from tests.api.conftest import client, keys, sign_in, start_server  # noqa: F401
from tests.cli.conftest import recipe  # noqa: F401
from tests.judges.newsdesk import FALSE, RECIPE, LocalStandIn, desk


@pytest.fixture(autouse=True)
def _usual_judges(_no_real_judge, monkeypatch, stand_in, team):
    monkeypatch.delenv("RECIPE_JUDGE", raising=False)
    monkeypatch.setattr("recipe_engine.runs.rechecking._cache", AnswerCache())
    team("story", RECIPE)
    stand_in.will(desk(FALSE))


@pytest.fixture
def local(_no_real_judge, monkeypatch):
    judge = LocalStandIn()
    monkeypatch.setattr("recipe_engine.judges.choice.local_judge", lambda: judge)
    return judge
