"""What a judge found, and what nobody verified, as the editor shows them."""

import pytest
from playwright.sync_api import expect

from recipe_engine.judges.recall import AnswerCache
from tests.judges.newsdesk import FALSE, FELL, OPENED, RECIPE, ROSE, SOURCE, TRUE, desk, is_judging
from tests.stand_in import says

pytestmark = pytest.mark.browser

SPRING = "The board will meet again in the spring."
LINE = "mark => getComputedStyle(mark).textDecorationStyle"


@pytest.fixture(autouse=True)
def _usual_judges(_no_real_judge, monkeypatch, team):
    monkeypatch.delenv("RECIPE_JUDGE")
    monkeypatch.setattr("recipe_engine.runs.rechecking._cache", AnswerCache())
    team("story", RECIPE)


def test_the_three_kinds_differ_by_more_than_colour_and_are_counted(journalist):
    draft, checks = journalist.draft, journalist.checks
    journalist.open_run(desk(f"{FALSE}\n\nHello."), recipe="story", source=SOURCE)
    draft.get_by_text("Hello").click(click_count=3)
    journalist.page.keyboard.insert_text(SPRING)
    kinds = {"supported": OPENED, "failed": ROSE, "unverified": SPRING}
    for kind, sentence in kinds.items():
        expect(draft.locator(f".{kind}")).to_have_text(sentence)
    assert len({draft.locator(f".{kind}").evaluate(LINE) for kind in kinds}) == 3
    expect(checks.locator(".tally div")).to_have_text(["Supported1", "To fix1", "Not verified1"])
    expect(checks.locator(".spending dd")).to_contain_text(["110 tokens", "340 tokens"])

    for sentence, passage in ((ROSE, FELL), (OPENED, OPENED)):
        draft.get_by_text(sentence).click()
        expect(journalist.sources.locator("mark")).to_contain_text(passage[:-1])


def test_an_edit_is_not_green_until_it_is_judged_and_is_sent_only_when_asked(journalist, stand_in):
    journalist.open_run(desk(TRUE), recipe="story", source=SOURCE)
    expect(journalist.summary).to_have_class("tag passed")
    journalist.type_at_end(f" {SPRING}")
    expect(journalist.summary).to_have_text("Not all verified")
    assert len(stand_in.requests) == 2
    journalist.button("Ask stand-in to judge").click()
    expect(journalist.summary).to_have_class("tag passed")
    assert list(map(is_judging, stand_in.requests)) == [False, True, True]

    journalist.lose_connection()
    journalist.move_cursor("Control+Home")
    journalist.page.keyboard.insert_text("No: ")
    expect(journalist.draft.locator(".supported")).to_have_text([FELL, SPRING])
    expect(journalist.summary).to_have_text("Not checked")


@pytest.mark.parametrize("judge", ["none", "local", "stand-in"])
def test_an_absent_or_broken_judge_is_never_green(journalist, judge):
    journalist.open_run(desk(TRUE, judge=says("Fine!")), recipe="story", source=SOURCE, judge=judge)
    expect(journalist.summary).to_have_text("Not all verified")
    expect(journalist.button("Ask stand-in to judge")).to_have_count(int(judge == "stand-in"))
    expect(journalist.draft.locator(".supported")).to_have_count(0)
    assert "`" not in journalist.checks.inner_text()


def test_a_cut_off_draft_is_not_clean_even_if_every_sentence_is_supported(journalist):
    answers = desk(TRUE)
    cut_off = says(TRUE, finish="length")
    journalist.open_run(cut_off, answers, recipe="story", source=SOURCE)
    expect(journalist.alert).to_contain_text("cut off")
    expect(journalist.summary).to_have_text("Not checked")
    journalist.button("Edit the unfinished text").click()
    journalist.sees_saved(TRUE)
    again = {"text": TRUE, "base_version": 1, "judge": "stand-in"}
    journalist.client.put(f"{journalist.story}/text", json=again)
    journalist.page.reload()
    expect(journalist.draft.locator(".supported")).to_have_count(2)
    expect(journalist.summary).to_have_text("May be cut off")


def test_arithmetic_shows_its_working_and_wording_alone_is_not_green(journalist):
    source = "The fare rises from £4.00 to £5.00."
    journalist.open_run(says("The fare rises 25%, to £5.00."), source=source)
    working = journalist.checks.get_by_role("button", name="Worked out from the sources")
    expect(working).to_contain_text("4.00")
    expect(journalist.summary).to_have_class("tag unverified")


def test_the_form_says_where_the_judge_is(journalist):
    journalist.page.goto("/#/recipes/story")
    journalist.page.get_by_label("release").fill(SOURCE)
    expect(journalist.page.get_by_role("term")).to_contain_text(["Judge", "Judged at"])
