import threading

import pytest
from playwright.sync_api import expect

from tests.recordings.samples import INTERVIEW, MISHEARD, QUOTE, ended, transcript, upload
from tests.stand_in import Answer, body, says

pytestmark = pytest.mark.browser


@pytest.fixture(autouse=True)
def _a_provider_transcribes(monkeypatch):
    monkeypatch.setenv("RECIPE_TRANSCRIBER", "x-diarize")


def test_a_recording_becomes_a_draft_whose_quote_can_be_played(journalist, stand_in):
    page, go_on = journalist.page, threading.Event()
    draft = f'The ferry carries 180 passengers.\n\n"{QUOTE}"'
    stand_in.will(Answer([go_on, *transcript().steps]), says(draft))
    page.goto("/#/recipes/brief")
    journalist.choose_files(INTERVIEW)
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.reload()
    expect(page.get_by_role("progressbar")).to_be_visible()
    go_on.set()
    expect(page.get_by_text("The text that was read")).to_be_visible()
    journalist.button("Write the draft").click()

    expect(journalist.checks).to_contain_text("Heard only by a machine")
    with page.expect_response("**/audio?start=5.*") as sound:
        journalist.draft.get_by_text("The last boat").click()
    assert sound.value.ok
    expect(journalist.button("■ Stop")).to_be_visible()
    expect(journalist.button("▶ Play")).to_be_visible()  # It has played to its end.
    expect(journalist.alert).to_have_count(0)
    journalist.button("I hear these words").click()
    expect(journalist.checks).not_to_contain_text("Heard only by a machine")

    expect(journalist.summary).to_contain_text("1")
    journalist.button("Correct…").click()
    journalist.dialog.get_by_label("A name for “Speaker B”").fill("Maren Oduya")
    words = journalist.dialog.get_by_label("Text of passage 2")
    expect(words).to_have_value(MISHEARD)
    words.fill("The ferry carries 180 passengers.")
    journalist.button("Save the changes").click()
    expect(journalist.sources).to_contain_text("Maren Oduya: The ferry carries 180")
    found = journalist.client.get(journalist.story).json()["findings"]
    assert {each["status"] for each in found} == {"passed"}


def test_words_that_the_card_does_not_show_are_not_confirmed_unseen(journalist, stand_in):
    client = journalist.client
    stand_in.will(body(200, {"text": f"{MISHEARD} {QUOTE}"}))
    source = ended(client, upload(client).json()["id"])
    story = client.post(
        "/v1/stories", json={"text": f'"{QUOTE}"', "sources": [{"id": source["id"]}]}
    )
    journalist.page.goto(f"/#/stories/{story.json()['id']}")
    journalist.checks.get_by_role("button", name="Heard only by a machine").click()
    journalist.button("I hear these words").click()
    expect(journalist.dialog).to_contain_text(MISHEARD)
    journalist.button("Confirm all of it").click()
    expect(journalist.checks).not_to_contain_text("Heard only by a machine")


def test_the_user_names_an_encoding_that_the_bytes_do_not_show(journalist):
    text = "For interviews, contact 山田太郎 at work."
    journalist.page.goto("/#/recipes/brief")
    journalist.choose_files({"name": "a.txt", "mimeType": "", "buffer": text.encode("cp932")})
    journalist.page.get_by_label("Encoding").select_option("Shift_JIS")
    expect(journalist.page.locator(".opening")).to_have_text(text)
