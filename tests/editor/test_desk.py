"""The desk's smaller controls: each changes the story as it says, and can be taken back."""

import pytest
from playwright.sync_api import expect

from tests.editor.journalist import DRAFT, SOURCE
from tests.stand_in import says

pytestmark = pytest.mark.browser

CLIPBOARD = """async () => {
  const [item] = await navigator.clipboard.read();
  const read = async (type) => (await item.getType(type)).text();
  return [await read("text/plain"), await read("text/html")];
}"""


def test_sources_facts_and_the_length_change_with_no_call(journalist, stand_in):
    page, sources = journalist.page, journalist.sources
    given = [{"name": "a.txt", "text": SOURCE}, {"name": "b.txt", "text": "It has 12 crew."}]
    journalist.open_run(says("It has 12 crew."), sources=given)
    sources.get_by_role("combobox").select_option("b.txt")
    journalist.button("Leave out…").click()
    journalist.button("Leave it out").click()
    expect(journalist.draft.locator(".failed")).to_have_text("12")
    expect(sources.get_by_role("option")).to_have_text(["a.txt"])
    expect(journalist.button("Leave out…")).to_be_hidden()

    journalist.button("Add a source…").click()
    page.get_by_label("A fact that you have confirmed").fill("The ferry has 12 crew.")
    journalist.button("Add").click()
    expect(sources.get_by_role("region")).to_have_text("The ferry has 12 crew.")
    expect(journalist.draft.locator(".passed")).to_have_text("12")

    journalist.button("4 of 50 words").click()
    page.get_by_label("Most words").fill("3")
    page.get_by_label("Have the model rewrite").uncheck()
    journalist.button("Change").click()
    expect(journalist.button("4 of 3 words")).to_be_visible()
    expect(journalist.summary).to_have_text("1 to fix")
    assert len(stand_in.requests) == 1


def test_an_acceptance_and_a_sign_off_are_withdrawn(journalist):
    page, client = journalist.page, journalist.client
    story = f"/v1/stories/{journalist.make_run()['story_id']}"
    [failed] = [f["id"] for f in client.get(story).json()["findings"] if f["status"] == "failed"]
    client.put(f"{story}/acceptances/{failed}", json={"name": "Ann", "reason": "Counted."})
    signing = {"name": "Ann", "version": 1}
    client.put(f"{story}/sign-off", json=signing)
    page.goto(story.replace("/v1", "/#"))
    journalist.button("Withdraw").click()
    expect(journalist.button("Sign off…")).to_be_visible()
    assert client.get(story).json()["sign_off"] is None

    client.put(f"{story}/sign-off", json=signing)
    page.reload()
    expect(page.get_by_text("Signed off by Ann")).to_be_visible()
    journalist.draft.locator(".accepted").click()
    journalist.button("Withdraw the acceptance").click()
    expect(journalist.summary).to_have_text("1 to fix")
    expect(page.get_by_text("Signed off by Ann")).to_be_hidden()


def test_links_and_rows_are_made_and_removed_and_the_text_is_copied(journalist):
    page, draft = journalist.page, journalist.draft
    table = "| Day | Boats |\n|---|---|\n| Mon | few |"
    journalist.open_run(says(f"See the timetable\n\n{table}"))
    journalist.move_cursor("Control+Home")
    page.keyboard.press("Shift+End")
    answers = iter(["javascript:x()", "https://example.org/a", "https://example.org/b"])
    page.on("dialog", lambda asked: asked.accept(next(answers)))
    journalist.button("Link").click()
    journalist.sees_saved(f"[See the timetable](https://example.org/a)\n\n{table}")

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_text("Export", exact=True).click()
    journalist.button("Copy the text").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    plain, html = page.evaluate(CLIPBOARD)
    assert plain.split() == ["See", "the", "timetable", "Day", "Boats", "Mon", "few"]
    assert 'href="https://example.org/a"' in html
    assert "<td" in html

    journalist.move_cursor("Control+Home")
    page.keyboard.press("ArrowRight")
    expect(journalist.button("Link")).to_have_attribute("aria-pressed", "true")
    journalist.button("Link").click()
    journalist.sees_saved(f"See the timetable\n\n{table}")
    journalist.button("Link").click()
    expect(draft.locator("[href]")).to_have_text("https://example.org/b")

    draft.get_by_text("Mon").click()
    journalist.button("Add a row").click()
    draft.locator("tr").last.locator("td").first.click()
    page.keyboard.insert_text("Tue")
    draft.get_by_text("Mon").click()
    page.wait_for_timeout(100)
    journalist.button("Delete the row").click()
    expect(draft.locator("tr")).to_have_text(["DayBoats", "Tue"])
    expect(page.locator(".save-state")).to_have_text("Saved")
    assert "Tue" in journalist.versions()[0]
    for _ in range(2):
        draft.locator("td, th").first.click()
        journalist.button("Delete the row").click()
    expect(draft.locator("table")).to_have_count(0)


def test_an_unfinished_text_that_cannot_be_kept_says_why(journalist):
    journalist.open_run(says(DRAFT, finish="length"))
    expect(journalist.alert).to_contain_text("cut off")
    # A source that is still loading would show an error of its own.
    expect(journalist.sources).to_contain_text("180 passengers")
    journalist.lose_connection()
    journalist.button("Edit the unfinished text").click()
    expect(journalist.alert.first).to_contain_text("cannot be reached")
    journalist.regain_connection()
    journalist.sees_saved(DRAFT)
    expect(journalist.page.get_by_text("cannot be reached")).to_have_count(0)
