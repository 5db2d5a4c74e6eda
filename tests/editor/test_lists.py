"""Stories, sources, batches and comparisons."""

import threading

import pytest
from playwright.sync_api import expect

from tests.editor.journalist import text_file
from tests.stand_in import error, eventually, never_ends, says, usage

pytestmark = pytest.mark.browser


def test_stories_are_searched_and_filtered_and_keep_their_place(journalist):
    page, client = journalist.page, journalist.client
    ids = [client.post("/v1/stories", json={"text": f"Ferry {n}"}).json()["id"] for n in range(35)]
    client.put(f"/v1/stories/{ids[3]}/sign-off", json={"version": 1, "name": "Ann"})
    journalist.make_run(says("A bus."))
    rows = page.locator(".rows a")
    page.goto("/#/stories")
    page.get_by_label("Recipe", exact=True).select_option("Harbour brief")
    expect(rows).to_have_text(["A bus."])
    page.get_by_label("Recipe", exact=True).select_option("Any recipe")
    journalist.button("Signed off").click()
    expect(rows).to_have_text(["Ferry 3"])

    journalist.button("In progress").click()
    page.get_by_role("searchbox").fill("ferries")
    expect(rows.first).to_have_text("Ferry 34")
    journalist.button("Show older").click()
    expect(rows).to_have_count(34)
    rows.last.click()
    journalist.sees("Ferry 0")
    assert "ferr" not in journalist.kept_in_browser().lower()
    page.go_back()
    expect(rows.last).to_be_focused()
    expect(rows.last).to_be_in_viewport()
    expect(page.get_by_role("searchbox")).to_have_value("ferries")


@pytest.mark.parametrize("choice", ["Delete only the source", "Delete it and its 1 story"])
def test_deleting_a_source_shows_its_stories_and_offers_to_delete_them(journalist, choice):
    page, client = journalist.page, journalist.client
    page.goto("/#/recipes/brief")
    journalist.choose_files(text_file("leak.txt", "A leak."))
    expect(page.get_by_text("The text that was read")).to_be_visible()
    [source] = client.get("/v1/sources").json()["data"]
    run = client.post("/v1/recipes/brief/runs", json={"sources": [{"id": source["id"]}]}).json()

    journalist.link("Sources").click()
    for answer in ("Cancel", choice):
        journalist.button("Delete leak.txt…").click()
        expect(journalist.dialog.get_by_role("link")).to_have_text("A draft.")
        journalist.button(answer).click()
    expect(page.get_by_text("No sources are stored")).to_be_visible()
    assert "leak" not in journalist.kept_in_browser()
    page.goto(f"/#/stories/{run['story_id']}")
    if "only" in choice:
        expect(journalist.sources).to_contain_text("This source was deleted")
        expect(journalist.summary).to_have_text("Not checked")
    else:
        expect(journalist.alert).to_contain_text("does not have this story")


def test_deleting_a_story_clears_the_browsers_copy(journalist):
    journalist.open_run()
    journalist.note.fill("My note.")
    journalist.type_at_end(" Mine.")
    journalist.button("Delete…").click()
    journalist.button("Delete for good").click()
    expect(journalist.page.get_by_text("No stories yet")).to_be_visible()
    assert not any(text in journalist.kept_in_browser() for text in ("Mine.", "My note."))


def test_a_table_is_shown_as_read_and_then_written(journalist, stand_in):
    page = journalist.page
    page.goto("/#/batches")
    page.get_by_label("Recipe", exact=True).select_option("Harbour brief")
    table = "release;LENGTH;Desk\nFares rise.;30;a\nferry.txt;;b\nBad.;many;c"
    journalist.choose_files(text_file("rows.csv", table))
    expect(page.get_by_role("row").nth(2)).to_contain_text("'ferry.txt' has not been added")
    expect(page.get_by_role("row").nth(3)).to_contain_text("'Length' is 'many'")
    expect(page.get_by_text("These columns are not used: Desk")).to_be_visible()
    journalist.choose_files(text_file("ferry.txt", "A ferry."), picker=1)
    expect(journalist.button("Write 2 drafts")).to_be_enabled()
    assert stand_in.requests == []

    stand_in.will(error(400), says("A draft."))
    journalist.button("Write 2 drafts").click()
    expect(page.get_by_text("2 of 2 rows have ended")).to_be_visible()
    journalist.button("Try the failed rows again").click()
    expect(page.locator("td .tag")).to_have_text(["Finished", "Finished"])
    assert journalist.export("CSV").path().read_text("utf-8").count("A draft.") == 2
    journalist.link("Read and check the draft").first.click()
    journalist.sees("A draft.")


def test_a_comparison_shows_its_cost_its_progress_and_its_report(journalist, stand_in):
    page = journalist.page
    page.goto("/#/compare")
    expect(journalist.button("Start the comparison")).to_be_disabled()
    page.get_by_label("Recipe", exact=True).select_option("Harbour brief")
    page.get_by_label("Model").fill("gpt-4o")
    page.get_by_label("Repeats").fill("2")
    expect(page.get_by_role("definition")).to_contain_text(["gpt-4o", "4"])
    assert stand_in.requests == []

    stand_in.will(says(go := threading.Event(), "It carries 190.", then=[usage(100, 10)]))
    journalist.button("Start the comparison").click()
    expect(page.get_by_text("0 of 4 conversations")).to_be_visible()
    go.set()
    expect(page.get_by_role("heading", name="too few examples")).to_be_visible()
    [listed] = journalist.client.get("/v1/benchmarks").json()["data"]
    for cell in journalist.client.get(f"/v1/benchmarks/{listed['id']}").json()["report"]["cells"]:
        name = "Recipe" if cell["condition"] == "recipe" else "Chat"
        shown = page.get_by_role("row", name=name).first.get_by_role("cell")
        tokens = cell["input_tokens"] + cell["output_tokens"]
        expect(shown).to_contain_text([f"{cell['performance']:g}", "0", f"{tokens:g}"])
    expect(page.get_by_role("row", name="Keep to the facts.")).to_contain_text("100%")


@pytest.mark.parametrize(
    ("kind", "place", "order"),
    [
        ("batches", "batches", {"recipe": "brief", "rows": [{"sources": [{"text": "A."}]}] * 2}),
        ("benchmarks", "compare", {"recipes": ["brief"], "runs": 1, "conditions": ["recipe"]}),
    ],
)
def test_a_job_is_stopped_and_deleted(journalist, stand_in, kind, place, order):
    page, client = journalist.page, journalist.client
    stand_in.will(never_ends("So far"))
    job = client.post(f"/v1/{kind}", json=order).json()["id"]
    page.goto(f"/#/{place}/{job}")
    eventually(lambda: stand_in.requests)
    journalist.button("Stop").click()
    expect(page.locator(".actions > .tag")).to_have_text("Stopped")
    assert stand_in.client_left.wait(20)
    journalist.button("Delete…").click()
    journalist.button("Delete for good").click()
    page.wait_for_url(f"**/#/{place}")
    assert client.get(f"/v1/{kind}").json()["data"] == []
