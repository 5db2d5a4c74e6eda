"""Signing in, deleting, and writing recipes."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from recipe_engine import Settings
from recipe_engine.db.database import Database
from recipe_engine.teams.keys import Keys
from tests.editor.journalist import DRAFT, RECIPE, SOURCE

pytestmark = pytest.mark.browser

OURS = "/v1/recipes/our-brief"


@pytest.fixture
def keys():
    with closing(Database(Settings())) as database:
        yield Keys(database)


def sign_in(journalist, key):
    journalist.page.get_by_label("Key").fill(key)
    journalist.button("Sign in").click()


def kept(page):
    return page.evaluate("JSON.stringify(localStorage)")


def test_a_revoked_key_loses_no_text_and_another_workspace_sees_none(journalist, keys):
    page = journalist.page
    first, second, other = (keys.create(name, "writer", "") for name in ("news", "news", "sport"))
    journalist.client.headers["Authorization"] = f"Bearer {second.key}"
    run = journalist.open_run()
    sign_in(journalist, "ｗｒｏｎｇ鍵")
    expect(journalist.alert).to_contain_text("This key is unknown")
    sign_in(journalist, f" {first.key} ")
    journalist.sees_finished(DRAFT)
    expect(page.get_by_role("banner")).to_contain_text("news")

    keys.revoke(first.id)
    journalist.type_at_end(" Mine.")
    expect(page.get_by_text("Your key no longer works")).to_be_visible()
    page.reload()
    expect(journalist.draft).to_have_value(f"{DRAFT} Mine.")
    sign_in(journalist, second.key)
    journalist.sees_finished(f"{DRAFT} Mine.")

    page.goto("/#/edit/brief")
    expect(journalist.alert).to_contain_text("does not allow this")
    page.goto("/#/recipes/brief")
    page.get_by_label("Release").fill(SOURCE)
    expect(journalist.link("Copy and edit")).to_have_count(0)
    tab = journalist.in_another_tab()
    expect(tab.page.get_by_label("Release")).to_have_value(SOURCE)
    journalist.button("Sign out").click()
    expect(tab.page.get_by_role("heading", name="Sign in")).to_be_visible()
    assert second.key not in kept(page)
    sign_in(journalist, other.key)
    expect(tab.page.get_by_label("Release")).to_be_empty()
    page.goto(f"/#/runs/{run['id']}")
    expect(journalist.alert).to_contain_text("does not have this draft")
    expect(journalist.draft).to_have_count(0)


def test_deleting_asks_first_and_clears_the_browsers_copy(journalist):
    page, client = journalist.page, journalist.client
    page.goto("/#/recipes/brief")
    for name in ("leak.txt", "memo.txt"):
        file = {"name": name, "mimeType": "text/plain", "buffer": name.encode()}
        page.locator("[type=file]").set_input_files(file)
    expect(page.locator("[data-state=read]")).to_have_count(2)
    page.get_by_text("The text that was read").last.click()
    page.once("dialog", lambda dialog: dialog.accept())
    journalist.button("Delete it from the server…").click()
    expect(page.locator("[data-state=read]")).to_have_count(1)
    assert "memo.txt" not in kept(page)

    source = client.post("/v1/sources", files={"file": ("leak.txt", "leak.txt")}).json()["id"]
    run = client.post("/v1/recipes/brief/runs", json={"sources": [{"id": source}]}).json()["id"]
    page.goto(f"/#/runs/{run}")
    journalist.sees_finished("A draft.")
    journalist.type_at_end(" Mine.")
    journalist.note.fill("My note.")
    journalist.button("Delete…").click()
    page.once("dialog", lambda dialog: dialog.dismiss())
    journalist.button("Delete: This version of the draft").click()
    page.on("dialog", lambda dialog: dialog.accept())
    journalist.button("Delete: leak.txt").click()
    expect(page.get_by_text("A source of this run was deleted")).to_be_visible()
    assert client.get(f"/v1/sources/{source}").status_code == 404
    assert ("leak.txt" in kept(page), "Mine." in kept(page)) == (False, True)

    journalist.button("Delete…").click()
    journalist.button("Delete: This version of the draft").click()
    expect(page.get_by_text("No drafts yet")).to_be_visible()
    assert not any(text in kept(page) for text in (run, "Mine.", "My note."))


def test_a_queued_run_says_so_until_its_turn_comes(journalist):
    page = journalist.page
    run = journalist.client.post("/v1/recipes/plain/runs").json() | {"output": ""}
    page.route("**/events", lambda route: None)
    page.route(f"**/v1/runs/{run['id']}", lambda route: route.fulfill(json=run))
    run["status"] = "queued"
    page.goto(f"/#/runs/{run['id']}")
    expect(page.get_by_text("Waiting for its turn")).to_be_visible()
    run["status"] = "running"
    expect(page.get_by_text("Waiting for the model")).to_be_visible()


def test_an_author_copies_mends_saves_meets_a_conflict_and_rolls_back(journalist):
    page, client = journalist.page, journalist.client
    yaml = page.get_by_role("textbox", name="YAML")
    page.goto("/#/recipes/brief")
    journalist.link("Copy and edit this recipe").click()
    expect(yaml).to_have_value(RECIPE)
    yaml.fill(RECIPE.replace("language:", "langage:"))
    journalist.button("Save").click()
    expect(journalist.alert).to_contain_text("Not saved")
    expect(page.locator(".faulty")).to_have_text(["langage: en"])
    journalist.button("Line 4").click()
    page.keyboard.press("Shift+End")
    page.keyboard.insert_text("language: en")
    expect(journalist.view("Prompt")).to_contain_text("Use at most 50 words.")
    journalist.button("Save").click()
    expect(page.get_by_role("heading", name="Edit our-brief")).to_be_visible()

    mine, theirs = (RECIPE.replace("a brief", f"a {kind} brief") for kind in ("calm", "witty"))
    yaml.fill(mine)
    client.put(OURS, json={"yaml": theirs})
    page.reload()
    journalist.button("Save").click()
    expect(page.locator(".notice del")).to_have_text("witty")
    expect(yaml).to_have_value(mine)
    journalist.button("Save mine as the next version").click()
    expect(page.get_by_text("Saved as version 3.")).to_be_visible()

    journalist.view("Versions").get_by_text("Version 2").click()
    journalist.button("Roll back to version 2").click()
    expect(page.get_by_text("Version 2 is in use again")).to_be_visible()
    journalist.view("YAML")
    expect(yaml).to_have_value(theirs)
    saves = client.get(f"{OURS}/versions").json()["data"]
    assert [each["yaml"] for each in saves] == [theirs, mine, theirs, RECIPE]
    assert kept(page) == "{}"

    page.goto("/#/edit/brief")
    expect(page.get_by_role("heading", name="A copy of brief")).to_be_visible()
    journalist.button("Save").click()
    expect(page.get_by_text("another recipe has that id")).to_be_visible()
    page.get_by_label("Save under the id").fill("brief")
    asked = []
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    journalist.button("Save").click()
    expect(page.get_by_text("Saved as version 1.")).to_be_visible()
    assert asked[0].startswith("Replace the recipe brief")
