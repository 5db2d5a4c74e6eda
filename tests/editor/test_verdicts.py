"""What a judge found, and what nobody verified, as the editor shows them."""

import pytest
from playwright.sync_api import expect

from recipe_engine.judges.recall import AnswerCache
from tests.judges.newsdesk import FALSE, FELL, OPENED, RECIPE, ROSE, SOURCE, TRUE, desk, is_judging
from tests.stand_in import says

pytestmark = pytest.mark.browser

SPRING = "The board will meet again in the spring."


@pytest.fixture(autouse=True)
def _usual_judges(_no_real_judge, monkeypatch, team):
    monkeypatch.delenv("RECIPE_JUDGE")
    monkeypatch.setattr("recipe_engine.runs.rechecking._cache", AnswerCache())
    team("story", RECIPE)


def status(journalist):
    return journalist.checks.get_by_role("status")


def test_a_claim_shows_its_passage_and_a_supported_one_no_mark(journalist):
    page, checks = journalist.page, journalist.checks
    journalist.open_run(desk(f"{FALSE} {SPRING}"), recipe="story", source=SOURCE)
    expect(status(journalist)).to_have_text("1 to fix")
    expect(page.locator(".backdrop span")).to_have_text([ROSE])
    checks.get_by_role("button", name="The sources say otherwise").click()
    expect(checks.get_by_role("figure").locator("mark")).to_contain_text(FELL[:-1])
    expect(checks.get_by_role("definition")).to_contain_text(["110 tokens", "340 tokens"])

    journalist.draft.press("Control+Home")
    expect(checks.get_by_role("figure").locator("mark")).to_contain_text(OPENED[:-1])
    expect(checks.get_by_role("listitem")).to_have_count(2)
    checks.get_by_text("Supported sentences").click()
    expect(checks.get_by_role("listitem")).to_have_count(3)
    journalist.button("日本語").click()
    expect(page.get_by_role("button", name=ROSE)).to_contain_text("資料と食い違います")


def test_an_edit_is_not_green_until_it_is_judged_and_is_sent_only_when_asked(journalist, stand_in):
    journalist.open_run(desk(TRUE), recipe="story", source=SOURCE)
    expect(status(journalist)).to_have_class("tag passed")
    journalist.type_at_end(f" {SPRING}")
    expect(status(journalist)).to_have_text("Not all verified")
    expect(journalist.page.locator(".backdrop .unverified")).to_have_text([SPRING])
    assert len(stand_in.requests) == 2

    journalist.button("Ask stand-in to judge").click()
    expect(status(journalist)).to_have_class("tag passed")
    expect(journalist.checks.get_by_role("definition").last).to_contain_text("340 tokens")
    with journalist.page.expect_response("**/v1/checks"):
        journalist.type_at_end("\n")
    expect(status(journalist)).to_have_class("tag passed")
    assert list(map(is_judging, stand_in.requests)) == [False, True, True]


@pytest.mark.parametrize("judge", ["none", "local", "stand-in"])
def test_an_absent_or_broken_judge_is_never_green(journalist, judge):
    journalist.open_run(desk(TRUE, judge=says("Fine!")), recipe="story", source=SOURCE, judge=judge)
    expect(status(journalist)).to_have_class("tag unverified")
    expect(journalist.checks.get_by_role("button", name="to judge")).to_have_count(
        int(judge == "stand-in")
    )


def test_arithmetic_shows_its_working_and_wording_alone_is_not_green(journalist):
    source = "The fare rises from £4.00 to £5.00."
    journalist.open_run(says("The fare rises 25%, to £5.00."), source=source)
    working = journalist.checks.get_by_role("button", name="Worked out from the sources")
    expect(working).to_contain_text("4.00")
    expect(status(journalist)).to_have_text("Nothing flagged in the wording")
    expect(status(journalist)).not_to_have_class("tag passed")


def test_the_form_says_where_the_judge_is(journalist):
    journalist.page.goto("/#/recipes/story")
    journalist.page.get_by_label("release").fill(SOURCE)
    expect(journalist.page.get_by_role("term")).to_contain_text(["Judge", "Judged at"])
