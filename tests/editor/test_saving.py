"""Edits outlive reloads, other people, failures and lost connections."""

import json
import threading

import pytest
from playwright.sync_api import expect

from tests.editor.journalist import DRAFT, RECIPE, SOURCE
from tests.stand_in import error, eventually, never_ends, says

pytestmark = pytest.mark.browser

EDITED = f"{DRAFT} Mine."


def colleague_saves(journalist, text):
    base = journalist.client.get(journalist.story).json()["version"]
    edit = {"text": text, "base_version": base, "name": "Bo"}
    journalist.client.put(f"{journalist.story}/text", json=edit).raise_for_status()


def test_small_saves_make_one_version_and_a_large_cut_keeps_the_last(journalist):
    journalist.open_run()
    long = f"{EDITED} {'More. ' * 50}End."
    journalist.type_at_end(" Mine.")
    journalist.sees_saved(EDITED)
    journalist.type_at_end(long.removeprefix(EDITED))
    journalist.sees_saved(long)
    journalist.draft.press("Control+a")
    journalist.draft.press("Delete")
    journalist.sees_saved("")
    assert journalist.versions() == ["", long, DRAFT]


def test_edits_outlive_a_lost_connection_and_a_reload(journalist):
    page = journalist.page
    journalist.open_run()
    journalist.sees_saved(DRAFT)
    journalist.lose_connection()
    journalist.type_at_end(" Mine.")
    expect(page.get_by_text("Not saved")).to_be_visible()
    expect(journalist.summary).to_have_text("Not checked")
    journalist.type_at_end("!")
    page.reload()
    journalist.button("Read: New ferry").click()
    with page.expect_download() as download:
        journalist.button("Save as Markdown from this browser").click()
    assert download.value.path().read_text("utf-8") == f"{EDITED}!"
    page.keyboard.press("Escape")
    journalist.regain_connection()
    journalist.button("Try again").click()
    journalist.sees_saved(f"{EDITED}!")
    assert "Mine" not in journalist.kept_in_browser()


def test_leaving_at_once_saves_and_a_lost_answer_is_no_conflict(journalist):
    page = journalist.page
    journalist.open_run()
    page.route("**/text", lambda route: (route.fetch(), route.abort()), times=1)
    journalist.type_at_end(" Mine.")
    expect(page.get_by_text("Not saved")).to_be_visible()
    colleague_saves(journalist, both := EDITED.replace("New", "Red"))
    journalist.type_at_end("!")
    journalist.sees_saved(f"{both}!")
    story = journalist.story
    journalist.type_at_end("?")
    journalist.link("Sources").first.click()
    expect(page.get_by_role("heading", name="Sources", level=1)).to_be_visible()
    eventually(lambda: journalist.client.get(story).json()["text"] == f"{both}!?")


def test_a_colleagues_edit_is_followed_or_joined(journalist):
    journalist.open_run()
    journalist.sees_saved(DRAFT)
    colleague_saves(journalist, DRAFT.replace("New", "Old"))
    journalist.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(journalist.draft.locator("h1")).to_have_text("Old ferry")
    colleague_saves(journalist, DRAFT.replace("New", "Red"))
    journalist.type_at_end(" Mine.")
    journalist.sees_saved(EDITED.replace("New", "Red"))
    expect(journalist.page.get_by_text("have been joined with yours")).to_be_visible()


@pytest.mark.parametrize("choice", ["mine", "the other"])
def test_a_clash_is_for_the_user_to_settle_and_keeps_both_texts(journalist, choice):
    journalist.open_run()
    journalist.sees_saved(DRAFT)
    colleague_saves(journalist, theirs := f"{DRAFT} Theirs.")
    journalist.type_at_end(" Mine.")
    expect(journalist.alert.locator("del, ins")).to_have_text(["Theirs", "Mine"])
    journalist.button(f"Go on with {choice}").click()
    journalist.sees_saved(EDITED if choice == "mine" else theirs)
    assert journalist.versions() == [EDITED, theirs, DRAFT]


def test_edits_and_the_note_outlive_a_failed_and_a_stopped_revision(journalist):
    journalist.open_run()
    journalist.type_at_end(" Mine.")
    journalist.revise("Shorter.", error(400))
    expect(journalist.alert).to_be_visible()
    expect(journalist.note).to_have_value("Shorter.")
    journalist.revise("Much shorter.", never_ends("Half"))
    journalist.button("Stop").click()
    expect(journalist.page.get_by_text("Your text is unchanged")).to_be_visible()
    journalist.page.reload()
    journalist.sees_saved(EDITED)
    expect(journalist.note).to_have_value("Much shorter.")


def test_a_broken_stream_is_picked_up_with_no_doubled_text(journalist):
    page, held = journalist.page, []
    broken = (
        'event: run\ndata: {"status": "running", "output": "Thinking"}\n\n'
        "event: reset\ndata: {}\n\n: waiting\n\n"
        'event: delta\ndata: {"text": "One"}\n\nevent: delta\ndata: {"te'
    )
    page.route("**/events", lambda route: held.append(route))
    page.route("**/events", lambda route: route.fulfill(body=broken), times=1)
    journalist.open_run(says("One two", rest := threading.Event(), " three"), background=True)
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    expect(page.get_by_role("article")).to_have_text("One")
    page.unroute("**/events")
    expect(page.get_by_role("article")).to_have_text("One two")
    rest.set()
    journalist.sees("One two three")


def test_a_full_store_is_told_until_the_server_has_the_text(journalist):
    journalist.open_run()
    journalist.sees_saved(DRAFT)
    journalist.page.evaluate("""() => {
      for (let size = 2 ** 23, n = 0; size >= 1; ) {
        try { localStorage.setItem(`other:${n++}`, "x".repeat(size)); } catch { size /= 2; }
      }
    }""")
    journalist.lose_connection()
    journalist.type_at_end(" Mine.")
    expect(journalist.alert).to_contain_text("no room for your text")
    journalist.regain_connection()
    journalist.sees_saved(EDITED)
    expect(journalist.alert).to_have_count(0)


def test_what_the_release_left_in_the_browser_opens_whole(journalist, stand_in):
    page, client = journalist.page, journalist.client
    first = journalist.make_run()
    stand_in.will(says("Second."))
    second = client.post(f"/v1/runs/{first['id']}/revisions", json={"note": "Cut."}).json()
    cut_off = journalist.make_run(says("Half a", finish="length"))
    form = {
        "inputs": {"max_words": "33"},
        "sources": [],
        "pasted": {"release": SOURCE},
        "model": "",
    }
    left = {
        f"edits:{first['id']}": EDITED,
        f"edits:{second['id']}": "Second, edited.",
        f"aside:{second['id']}": [{"text": "From another tab.", "at": 1766000000000}],
        f"note:{second['id']}": {"note": "Later.", "standing": False, "anew": False, "dropped": []},
        f"edits:{cut_off['id']}": "Half a loaf.",
        "edits:run_deleted": "Of a deleted run.",
        "form:brief:": form,
        "recipe:brief": {"id": "ours", "yaml": f"{RECIPE}# Mine\n", "base": 0},
    }
    page.goto("/editor/icon.svg")
    for key, value in left.items():
        page.evaluate(
            "([k, v]) => localStorage.setItem(k, v)", [f"recipe-engine:{key}", json.dumps(value)]
        )

    page.goto("/")
    expect(journalist.button("Read: Of a deleted run.")).to_be_visible()
    half = f"/v1/stories/{cut_off['story_id']}"
    eventually(lambda: client.get(half).json()["text"] == "Half a loaf.")
    page.goto(f"/#/runs/{first['id']}")
    journalist.sees_saved("Second, edited.")
    assert {EDITED, "From another tab.", "Second.", DRAFT} < set(journalist.versions())
    journalist.button("Continue with it").click()
    expect(journalist.note).to_have_value("Later.")

    journalist.button("Read: Of a deleted run.").click()
    journalist.button("Keep it as a new story").click()
    journalist.sees("Of a deleted run.")
    page.goto("/#/recipes/brief")
    journalist.button("Continue with it").click()
    expect(page.get_by_label("Length")).to_have_value("33")
    page.goto("/#/edit/brief")
    journalist.button("Continue with it").click()
    expect(page.get_by_role("textbox", name="YAML")).to_contain_text("# Mine")
    assert "edited" not in journalist.kept_in_browser()
