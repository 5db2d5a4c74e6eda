"""From a source to a signed-off article."""

import threading
import zipfile
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.editor.journalist import DRAFT, SOURCE, text_file
from tests.stand_in import body, error, never_ends, says

pytestmark = pytest.mark.browser

TRUE = DRAFT.replace("190", "180")
DROP = """(zone, [name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  zone.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""
CAPTIONS = "WEBVTT\n\n" + "".join(
    f"00:{n:02}:00.000 --> 00:{n:02}:30.000\n<v {'Ann' if n % 2 else 'Bo'}>"
    f"{'Boats wait. ' * 40}The deck has {n + 100} seats.\n\n"
    for n in range(50)
)


def test_from_a_source_to_a_fact_sheet(journalist, stand_in):
    page = journalist.page
    page.goto("/")
    page.get_by_role("searchbox").fill("ＳＨＩＰＰＩＮＧ")
    journalist.link("Harbour brief").click()
    page.get_by_label("Release").evaluate(DROP, ["release.txt", SOURCE])
    page.get_by_text("The text that was read").click()
    expect(page.get_by_role("region", name="release.txt")).to_have_text(SOURCE)
    page.get_by_label("Length").fill("40")
    expect(page.get_by_role("definition").first).to_contain_text("127.0.0.1")
    journalist.button("Read the exact prompt").click()
    shown = journalist.dialog.get_by_role("region").all_text_contents()
    page.keyboard.press("Escape")
    assert stand_in.requests == []

    stand_in.will(says(DRAFT[:11], rest := threading.Event(), f"{DRAFT[11:]} It has 12 crew."))
    journalist.button("Write the draft").click()
    expect(page.get_by_role("article")).to_have_text("New ferry")
    expect(journalist.summary).to_have_text("Not checked")
    rest.set()
    journalist.sees("New ferry", "The ferry carries 190 passengers. It has 12 crew.")
    assert "\n".join(shown) == stand_in.last_prompt
    expect(journalist.button("11 of 40 words")).to_be_visible()

    journalist.draft.get_by_text("190").click()
    expect(journalist.sources.locator("mark")).to_contain_text("180")
    journalist.draft.get_by_text("190").dblclick()
    page.keyboard.insert_text("180")
    expect(journalist.summary).to_have_text("1 to fix")
    journalist.button("Sign off…").click()
    expect(journalist.dialog).to_contain_text("Fix or accept what has failed")
    page.keyboard.press("Escape")

    journalist.draft.locator(".failed").click()
    journalist.button("Accept…").click()
    page.get_by_label("Why it can stand").fill("Confirmed by phone.")
    page.get_by_label("Your name").fill("Ann Lee")
    journalist.button("Accept").click()
    expect(journalist.draft.locator(".accepted")).to_have_text("12")
    journalist.button("Sign off…").click()
    journalist.button("Sign off").click()
    expect(page.get_by_text("Signed off by Ann Lee")).to_be_visible()

    assert "Confirmed by phone." in journalist.export("Fact sheet .html").path().read_text("utf-8")
    download = journalist.export("Word .docx")
    assert download.suggested_filename == "New ferry.docx"
    with zipfile.ZipFile(download.path()) as document:
        assert b"180 passengers" in document.read("word/document.xml")
    journalist.type_at_end(" More.")
    expect(journalist.button("Sign off…")).to_be_visible()
    assert SOURCE[:20] not in journalist.kept_in_browser()


def test_a_finding_follows_the_typing_and_its_fix_can_be_undone(journalist):
    wrong = '😀 _So_ "The last boat leaves at dawn," said Maren Oduya.'
    journalist.open_run(says(wrong))
    expect(journalist.draft.locator(".failed")).to_be_visible()
    journalist.lose_connection()
    journalist.move_cursor("Control+Home")
    journalist.page.keyboard.insert_text("𠮷 ")
    expect(journalist.draft.locator(".failed")).to_have_text("The last boat leaves at dawn,")
    journalist.draft.locator(".failed").click()
    journalist.button("Use the source’s words").click()
    journalist.regain_connection()
    journalist.sees_saved(f"𠮷 {wrong}".replace("dawn", "night"))
    journalist.view("Versions")
    journalist.view("Draft")
    journalist.draft.press("ControlOrMeta+z")
    journalist.sees_saved(f"𠮷 {wrong}")


def test_a_passage_is_shown_in_place_and_another_is_quoted(journalist):
    client, sources = journalist.client, journalist.sources
    given = [
        {"id": client.post("/v1/sources", files={"file": each}).json()["id"]}
        for each in (("release.txt", SOURCE), ("talk.vtt", CAPTIONS))
    ]
    journalist.stand_in.will(says("The deck has 147 seats."))
    run = client.post("/v1/recipes/brief/runs", json={"sources": given}).json()
    journalist.page.goto(f"/#/runs/{run['id']}")
    expect(sources.get_by_role("region")).to_have_text(SOURCE)
    journalist.draft.get_by_text("147").click()
    expect(sources.locator("mark")).to_be_in_viewport()
    expect(sources.locator("div:has(> p mark) > .facts")).to_have_text("00:47:00Ann")

    journalist.move_cursor("Control+End")
    sources.get_by_text("The deck has 146 seats.").click()
    journalist.button("Quote in the draft").click()
    journalist.sees_saved("The deck has 147 seats. “The deck has 146 seats.”")
    sources.get_by_role("searchbox").fill("101 SEATS")
    expect(sources.locator("mark")).to_have_text("101 seats")


def test_repair_length_and_a_new_source_need_no_other_page(journalist, stand_in):
    page = journalist.page
    journalist.open_run()
    stand_in.will(says(TRUE))
    journalist.button("Have the model repair these").click()
    journalist.sees("New ferry", "The ferry carries 180 passengers.")

    stand_in.will(says("# Ferry\n\nIt has 12 crew."))
    journalist.button("7 of 50 words").click()
    page.get_by_label("Most words").fill("6")
    journalist.button("Change").click()
    expect(journalist.button("5 of 6 words")).to_be_visible()
    assert TRUE in stand_in.last_prompt
    expect(journalist.summary).to_have_text("1 to fix")

    journalist.button("Add a source…").click()
    journalist.choose_files(text_file("crew.txt", "The ferry has 12 crew."))
    expect(journalist.dialog.get_by_text("The text that was read")).to_be_visible()
    journalist.button("Add").click()
    expect(journalist.sources.get_by_role("region")).to_have_text("The ferry has 12 crew.")
    expect(journalist.summary).to_have_text("Meaning not checked")
    assert len(stand_in.requests) == 3

    versions = journalist.view("Versions")
    versions.get_by_label("Compare").select_option("1")
    versions.get_by_label("With").select_option("2")
    expect(versions.locator("del, ins")).to_have_text(["190", "180"])
    journalist.button("Restore this version").click()
    journalist.sees_saved(DRAFT)
    assert "# Ferry\n\nIt has 12 crew." in journalist.versions()


def test_notes_apply_once_unless_kept_and_can_be_dropped(journalist, stand_in):
    page = journalist.page
    journalist.open_run()
    page.get_by_label("Keep this note").check()
    journalist.revise("No adjectives.", says("Second."))
    journalist.sees("Second.")
    expect(journalist.note).to_be_empty()
    journalist.type_at_end(" Mine.")
    journalist.revise("Cut the end.", says("Third."))
    journalist.sees("Third.")
    assert all(each in stand_in.last_prompt for each in ("No adjectives.", "Second. Mine."))

    journalist.button("Drop: No adjectives.").click()
    page.get_by_label("Write anew").check()
    journalist.revise("", says("Fourth."))
    journalist.sees("Fourth.")
    assert not any(old in stand_in.last_prompt for old in ("adjectives", "Cut the end", "Third."))


def test_a_text_of_ones_own_gets_the_same_desk_and_no_model(journalist, stand_in):
    page = journalist.page
    page.goto("/")
    journalist.link("Check my own text").click()
    journalist.choose_files(text_file("mine.md", DRAFT))
    expect(page.get_by_role("textbox", name="Article").locator("h1")).to_have_text("New ferry")
    page.get_by_role("textbox", name="Sources").fill(SOURCE)
    page.reload()
    journalist.button("Check it").click()
    expect(journalist.draft.locator(".failed")).to_have_text("190")
    journalist.sees_saved(DRAFT)
    stored = journalist.client.get("/v1/sources").json()["data"]
    assert ([each["name"] for each in stored], stand_in.requests) == (["Pasted text"], [])


def test_stop_ends_the_providers_call_and_keeps_the_text(journalist, stand_in):
    journalist.open_run(never_ends("So far"), background=True)
    expect(journalist.page.get_by_role("article")).to_have_text("So far")
    journalist.button("Stop").click()
    expect(journalist.page.get_by_text("This draft was stopped")).to_be_visible()
    assert stand_in.client_left.wait(20)
    stand_in.will(body(401, {"error": {"message": "Bad key."}}))
    journalist.link("Back to the form").click()
    expect(journalist.page.get_by_text("The text that was read")).to_be_visible()
    journalist.button("Write the draft").click()
    expect(journalist.alert).to_contain_text("Tell your administrator")
    expect(journalist.alert).to_contain_text("Bad key.")


def test_a_wait_says_what_it_is_for(journalist):
    page = journalist.page
    journalist.open_run(error(429, headers={"Retry_After": "60"}), background=True)
    expect(page.get_by_text("The provider is limiting requests")).to_be_visible()
    expect(page.get_by_text("The next try is in")).to_be_visible()
    journalist.button("Stop").click()

    journalist.open_run(never_ends(), background=True)
    expect(page.get_by_text("Waiting for the model")).to_be_visible()
    page.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=1))
    expect(page.get_by_text("The model has sent nothing since")).to_be_visible()


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_the_gallery_finds_a_job_by_its_everyday_names(journalist, locale):
    page = journalist.page
    page.add_init_script(f"localStorage.setItem('recipe-engine:language', '\"{locale}\"')")
    page.goto("/")
    jobs = {"translate": "translation", "翻訳する": "translation", "Proofreads": "copy-edit"}
    for words, job in (jobs | {"校正": "copy-edit"}).items():
        page.get_by_role("searchbox").fill(words)
        expect(page.locator(".gallery a")).to_have_attribute("href", f"#/recipes/{job}-{locale}")
    page.get_by_role("searchbox").fill("shipping")
    expect(page.locator(".gallery a")).to_have_text("Harbour brief")
