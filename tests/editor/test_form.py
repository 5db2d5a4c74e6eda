"""A form loses nothing, and sends what it shows."""

import pytest
from playwright.sync_api import expect

from tests.editor.journalist import RECIPE, SOURCE, text_file
from tests.stand_in import error, says

pytestmark = pytest.mark.browser

UPLOADS = "**/v1/sources?*"
EVERY_INPUT = """
instructions: "{{ who }}|{{ days }}|{{ rate }}|{{ live }}|{{ on }}|{{ tone }}|{{ tags|join('+') }}"
inputs:
  who: string
  days: {type: integer, default: 3}
  rate: number
  live: {type: boolean, default: true}
  on: date
  tone: {type: choice, choices: [warm, dry]}
  tags: list
"""


@pytest.fixture
def page(journalist):
    journalist.page.goto("/#/recipes/brief")
    return journalist.page


def write(journalist):
    journalist.button("Write the draft").click()
    journalist.sees("A draft.")
    return journalist.stand_in.last_prompt


def test_there_is_a_control_for_every_type(journalist, page, team, stand_in):
    team("every", EVERY_INPUT)
    page.goto("/#/recipes/every")
    expect(page.locator(".lacking li")).to_have_text(["who", "rate", "on", "tone", "tags"])
    typed = {"who": "Ann", "days": "0", "rate": "1.5", "on": "2027-05-14", "tags": "a, b\n\nc"}
    for label, text in typed.items():
        page.get_by_label(label, exact=True).fill(text)
    page.get_by_label("live").select_option("No")
    page.get_by_label("tone").select_option("dry")
    page.get_by_label("who").press("Control+Enter")
    journalist.sees("A draft.")
    assert "ann|0|1.5|false|2027-05-14|dry|a, b+c" in stand_in.last_prompt.lower()


def test_a_source_that_is_not_read_is_never_left_out_in_silence(journalist, page):
    journalist.choose_files(text_file("blank.txt", " "))
    expect(journalist.alert).to_contain_text("This file holds no text")
    page.get_by_label("Release").fill("Pasted words.")
    journalist.button("Add as a source").click()
    expect(page.get_by_text("The text that was read")).to_be_visible()
    journalist.button("Write the draft").click()
    expect(journalist.alert.last).to_contain_text("remove any that failed")
    journalist.button("Remove blank.txt").click()
    assert "Pasted words." in write(journalist)


@pytest.mark.parametrize("way", ["reload", "back"])
def test_a_file_that_is_being_read_outlives_leaving(journalist, page, way):
    page.route(UPLOADS, lambda route: None, times=1)
    with page.expect_request(UPLOADS):
        journalist.choose_files(text_file("slow.txt", "Slow words."))
    assert "Slow words." in journalist.kept_in_browser()
    if way == "reload":
        page.reload()
    else:
        journalist.link("Stories").click()
        expect(page.get_by_text("No stories yet")).to_be_visible()
        page.go_back()
    expect(page.get_by_text("The text that was read")).to_be_visible()
    assert "Slow words." in write(journalist)
    assert "Slow words." not in journalist.kept_in_browser()


def test_sources_are_sent_in_the_order_shown(journalist, page):
    held = []
    page.route(UPLOADS, lambda route: held.append(route), times=1)
    journalist.choose_files(*(text_file(f"{name}.txt", f"Of {name}.") for name in "abc"))
    expect(page.get_by_text("The text that was read")).to_have_count(2)
    held[0].continue_()
    expect(page.get_by_text("The text that was read")).to_have_count(3)
    journalist.button("Move c.txt up").click()
    expect(page.locator(".sources b")).to_have_text(["a.txt", "c.txt", "b.txt"])
    prompt = write(journalist)
    assert prompt.index("Of a.") < prompt.index("Of c.") < prompt.index("Of b.")


def test_two_tabs_keep_their_own_text_even_if_they_began_as_one(journalist, page):
    page.get_by_label("Release").fill("First tab.")
    other = journalist.in_another_tab()
    expect(other.page.get_by_label("Release")).to_be_empty()
    other.button("Continue with it").click()
    other.page.get_by_label("Release").fill("Second tab.")
    expect(page.get_by_text("Second tab.")).to_be_visible()
    for tab, text in ((page, "First tab."), (other.page, "Second tab.")):
        tab.reload()
        expect(tab.get_by_label("Release")).to_have_value(text)


def test_a_renamed_slot_loses_nothing(journalist, page, team, stand_in):
    journalist.choose_files(text_file("a.txt", "From a file."))
    page.get_by_label("Release").fill("Pasted words.")
    page.get_by_label("Length").fill("33")
    team(
        "brief",
        RECIPE.replace("release:", "notice:")
        .replace("{{ max_words }}", "{{ n }}")
        .replace("  max_words: {t", "  n: {t"),
    )
    page.reload()
    journalist.button("Move to Release").click()
    journalist.button("Write the draft").click()
    expect(journalist.alert).to_contain_text("move or discard")
    journalist.button("Move to Length").click()
    expect(page.get_by_text("The text that was read")).to_be_visible()
    prompt = write(journalist)
    assert all(each in prompt for each in ("From a file.", "Pasted words.", "33 words"))


def test_an_untouched_default_is_the_recipes_at_the_time_of_sending(journalist, page, team):
    page.get_by_label("Release").fill(SOURCE)
    team("brief", RECIPE.replace("default: 50", "default: 60"))
    assert "60 words" in write(journalist)
    team("brief", RECIPE.replace("default: 50", "default: 70"))
    journalist.link("Use these sources again").click()
    expect(page.get_by_label("Length")).to_have_value("70")


@pytest.mark.parametrize("way", ["button", "link"])
def test_the_form_and_its_model_are_there_after_a_failed_run(journalist, page, stand_in, way):
    page.get_by_label("Release").fill(SOURCE)
    page.get_by_text("Use another model").click()
    page.get_by_label("Model").fill("other")
    stand_in.will(error(400), says("A draft."))
    journalist.button("Write the draft").click()
    expect(journalist.link("Back to the form")).to_be_visible()
    page.go_back() if way == "button" else journalist.link("Back to the form").click()
    expect(page.get_by_label("Release")).to_have_value(SOURCE)
    write(journalist)
    assert [each.body["model"] for each in stand_in.requests] == ["other", "other"]


def test_a_lost_answer_is_paid_for_once_and_success_empties_the_form(journalist, page, stand_in):
    page.get_by_label("Release").fill(SOURCE)
    page.route("**/brief/runs", lambda route: (route.fetch(), route.abort()), times=1)
    journalist.button("Write the draft").click()
    expect(journalist.alert).to_contain_text("cannot be reached")
    page.reload()
    write(journalist)
    assert len(stand_in.requests) == 1
    page.go_back()
    expect(page.get_by_label("Release")).to_be_empty()
