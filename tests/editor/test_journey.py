"""From a source to an exported article."""

import threading
import zipfile

import pytest
from playwright.sync_api import expect

from tests.editor.journalist import DRAFT, SOURCE
from tests.stand_in import body, never_ends, says

pytestmark = pytest.mark.browser

DROP = """(zone, [name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  zone.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""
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


def test_from_a_source_to_an_exported_article(journalist, stand_in):
    page = journalist.page
    page.goto("/")
    page.get_by_role("searchbox").fill("nothing like it")
    expect(page.get_by_text("No recipe matches")).to_be_visible()
    page.get_by_role("searchbox").fill("ＳＨＩＰＰＩＮＧ")
    expect(page.get_by_role("listitem")).to_have_count(1)
    journalist.link("Harbour brief").click()

    page.get_by_label("Release").evaluate(DROP, ["release.txt", SOURCE])
    page.get_by_text("The text that was read").click()
    expect(page.get_by_role("region", name="release.txt")).to_have_text(SOURCE)
    page.get_by_label("Length").fill("40")
    expect(page.get_by_role("definition").first).to_contain_text("127.0.0.1")
    journalist.button("Read the exact prompt").click()
    shown = page.get_by_role("dialog").get_by_role("region").all_text_contents()
    page.keyboard.press("Escape")
    assert stand_in.requests == []

    stand_in.will(says(DRAFT[:11], rest := threading.Event(), DRAFT[11:]))
    journalist.button("Write the draft").click()
    expect(journalist.draft).to_have_value("# New ferry")
    expect(journalist.draft).not_to_be_editable()
    rest.set()
    journalist.sees_finished(DRAFT)
    assert "\n".join(shown) == stand_in.last_prompt
    expect(page.get_by_text("7 of 40 words")).to_be_visible()

    expect(page.locator(".backdrop .failed")).to_have_text("190")
    journalist.checks.get_by_role("button", name="190").click()
    expect(journalist.checks.get_by_role("figure")).to_contain_text("release.txt")
    expect(journalist.checks.locator("mark")).to_contain_text("180")
    corrected = DRAFT.replace("190", "180") + " Bikes go free."
    journalist.draft.fill(corrected)
    expect(journalist.checks).to_contain_text("Nothing flagged")
    expect(page.get_by_text("10 of 40 words")).to_be_visible()

    revised = corrected.replace("New", "Electric")
    journalist.revise("Say what kind.", says(revised))
    journalist.sees_finished(revised)
    assert corrected in stand_in.last_prompt
    changes = journalist.view("Changes").locator(".copy")
    expect(changes.locator("del, ins")).to_have_text(["New", "Electric"])

    download = journalist.export("Word")
    assert download.suggested_filename == "Electric ferry.docx"
    with zipfile.ZipFile(download.path()) as document:
        assert b"Bikes go free." in document.read("word/document.xml")

    journalist.link("History").click()
    expect(page.get_by_role("listitem")).to_contain_text(["Revision", "Edited by hand"])
    journalist.link("New ferry").click()
    journalist.sees_finished(corrected)


def test_the_form_has_a_control_for_every_type(journalist, team, stand_in):
    team("every", EVERY_INPUT)
    page = journalist.page
    page.goto("/#/recipes/every")
    expect(page.locator(".lacking li")).to_have_text(["who", "rate", "on", "tone", "tags"])
    typed = {"who": "Ann", "days": "0", "rate": "1.5", "on": "2027-05-14", "tags": "a, b\n\nc"}
    for label, text in typed.items():
        page.get_by_label(label, exact=True).fill(text)
    page.get_by_label("live").select_option("No")
    page.get_by_label("tone").select_option("dry")
    page.get_by_label("who").press("Control+Enter")
    journalist.sees_finished("A draft.")
    assert "ann|0|1.5|false|2027-05-14|dry|a, b+c" in stand_in.last_prompt.lower()


def test_a_source_that_is_not_read_is_never_left_out_in_silence(journalist, stand_in):
    page = journalist.page
    page.goto("/#/recipes/brief")
    mail = (
        "From: a@example.org\nSubject: Ferry\nMIME-Version: 1.0\n"
        'Content-Type: multipart/mixed; boundary="b"\n\n--b\n\nIt sails.\n--b\n'
        'Content-Type: application/pdf\nContent-Disposition: attachment; filename="fares.pdf"\n\n'
        "%PDF-1.4 broken\n--b--\n"
    )
    files = {"mail.eml": mail.encode(), "blank.txt": b" "}
    page.locator("[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )
    expect(page.locator(".sources .warning")).to_contain_text("fares.pdf")
    expect(journalist.alert).to_contain_text("This file holds no text")
    page.get_by_label("Release").fill("Pasted words.")
    journalist.button("Add as a source").click()
    expect(page.get_by_label("Release")).to_be_empty()
    journalist.button("Write the draft").click()
    expect(journalist.alert.last).to_contain_text("remove any that failed")
    journalist.button("Remove blank.txt").click()
    journalist.button("Write the draft").click()
    journalist.sees_finished("A draft.")
    assert "It sails." in stand_in.last_prompt
    assert "Pasted words." in stand_in.last_prompt


def test_notes_apply_once_unless_kept_and_can_be_dropped(journalist, stand_in):
    page = journalist.page
    journalist.open_run()
    page.get_by_label("Keep this note").check()
    journalist.revise("No adjectives.", says("Second."))
    journalist.sees_finished("Second.")
    journalist.type_at_end(" Mine.")
    journalist.revise("Cut the end.", says("Third."))
    journalist.sees_finished("Third.")
    assert "No adjectives." in stand_in.last_prompt
    expect(page.get_by_role("list", name="this version only")).to_have_text("Cut the end.")

    journalist.button("Drop: No adjectives.").click()
    page.get_by_label("Write anew").check()
    journalist.revise("", says("Fourth."))
    journalist.sees_finished("Fourth.")
    assert not any(old in stand_in.last_prompt for old in ("adjectives", "Cut the end", "Third."))
    journalist.link("Version 1").click()
    journalist.sees_finished(DRAFT)
    expect(journalist.note).to_be_empty()


def test_a_fix_is_one_click_and_can_be_undone(journalist):
    wrong = '😀 "The last boat leaves at dawn," said Maren Oduya.'
    journalist.open_run(says(wrong))
    journalist.draft.press("Control+Home")
    journalist.page.keyboard.insert_text("𠮷 ")
    expect(journalist.page.locator(".backdrop .failed")).to_contain_text("The last boat")
    for _ in range(6):
        journalist.page.keyboard.press("ArrowRight")
    journalist.button("Use the source’s words").click()
    journalist.sees_finished(f"𠮷 {wrong}".replace("dawn", "night"))
    journalist.view("Preview")
    journalist.view("Edit")
    journalist.draft.press("ControlOrMeta+z")
    journalist.sees_finished(f"𠮷 {wrong}")


def test_stop_ends_the_providers_call_and_keeps_the_text(journalist, stand_in):
    journalist.open_run(never_ends("So far"), background=True)
    expect(journalist.draft).to_have_value("So far")
    journalist.button("Stop").click()
    journalist.sees_finished("So far")
    assert stand_in.client_left.wait(20)
    stand_in.will(body(401, {"error": {"message": "Bad key."}}))
    journalist.link("Back to the form").click()
    expect(journalist.page.get_by_text("release.txt")).to_be_visible()
    expect(journalist.page.get_by_text("The text that was read")).to_be_visible()
    journalist.button("Write the draft").click()
    expect(journalist.alert).to_contain_text("Tell your administrator")
    expect(journalist.alert).to_contain_text("Bad key.")
