"""Writing, trying, saving and retiring a recipe."""

import pytest
from playwright.sync_api import expect

from tests.editor.journalist import DRAFT, RECIPE
from tests.stand_in import says

pytestmark = pytest.mark.browser

OURS = "/v1/recipes/our-brief"
CALM, WITTY = (RECIPE.replace("a brief", f"a {kind} brief") for kind in ("calm", "witty"))


@pytest.fixture
def yaml(journalist):
    return journalist.page.get_by_role("textbox", name="YAML")


@pytest.fixture
def ours(journalist, yaml):
    journalist.client.put(OURS, json={"yaml": RECIPE})
    journalist.page.goto("/#/edit/our-brief")
    expect(yaml).to_contain_text("Harbour brief")


def retype(yaml, text):
    yaml.press("Control+a")
    yaml.page.keyboard.insert_text(text)


def saves(journalist):
    return [each["yaml"] for each in journalist.client.get(f"{OURS}/versions").json()["data"]]


def test_a_copy_is_mended_with_hints_tried_unsaved_and_saved(journalist, yaml, stand_in):
    page = journalist.page
    page.goto("/#/recipes/brief")
    journalist.link("Copy and edit this recipe").click()
    expect(journalist.link("Use the original recipe, without your changes")).to_be_visible()
    retype(yaml, CALM.replace("language:", "langage:"))
    expect(page.locator(".cm-lintRange-error").first).to_contain_text("langage")
    journalist.button("Save").click()
    expect(journalist.alert).to_contain_text("Not saved")
    journalist.button("Line 4").click()
    expect(yaml).to_be_focused()
    page.keyboard.press("Shift+End")
    page.keyboard.type("lang")
    expect(page.get_by_text("The language of the recipe")).to_be_visible()
    page.get_by_role("option", name="language").click()
    page.keyboard.type("en")
    expect(journalist.view("Prompt")).to_contain_text("Use at most 50 words.")

    stand_in.will(says(DRAFT))
    trial = journalist.view("Try")
    journalist.button("Try these changes").click()
    expect(trial.get_by_role("listitem")).to_contain_text(["190"])
    assert "a calm brief" in stand_in.last_prompt
    assert journalist.client.get(OURS).status_code == 404
    journalist.button("Save").click()
    expect(page.get_by_role("heading", name="Edit our-brief")).to_be_visible()
    assert saves(journalist) == [CALM]


@pytest.mark.usefixtures("ours")
def test_a_newer_save_is_shown_and_a_rollback_says_what_it_undoes(journalist, yaml):
    page = journalist.page
    retype(yaml, CALM)
    expect(journalist.link("without your unsaved changes")).to_be_visible()
    journalist.client.put(OURS, json={"yaml": WITTY})
    page.reload()
    journalist.button("Save").click()
    expect(page.locator(".notice :is(del, ins)")).to_have_text(["witty", "calm"])
    journalist.button("Save mine as the next version").click()
    expect(page.get_by_text("Saved as version 3.")).to_be_visible()

    # Neither the difference nor the next save has to do with an unsaved edit.
    retype(yaml, mine := f"{RECIPE}# Mine\n")
    versions = journalist.view("Versions")
    versions.get_by_text("Version 2").click()
    expect(versions.locator("del, ins")).to_have_text(["calm", "witty"])
    journalist.button("Roll back to version 2").click()
    expect(page.get_by_text("Version 2 is in use again")).to_be_visible()
    journalist.button("Save").click()
    expect(page.get_by_text("Saved as version 5.")).to_be_visible()
    assert saves(journalist) == [mine, WITTY, CALM, WITTY, RECIPE]


@pytest.mark.usefixtures("ours")
@pytest.mark.parametrize("then", [CALM, WITTY])
def test_ones_own_unanswered_save_is_no_conflict(journalist, yaml, then):
    journalist.page.route(f"**{OURS}", lambda route: (route.fetch(), route.abort()), times=1)
    retype(yaml, CALM)
    journalist.button("Save").click()
    expect(journalist.alert).to_contain_text("cannot be reached")
    retype(yaml, then)
    journalist.button("Save").click()
    expect(journalist.page.get_by_text("Saved as version")).to_be_visible()
    assert saves(journalist) == [*dict.fromkeys([then, CALM]), RECIPE]


@pytest.mark.usefixtures("ours")
def test_a_recipe_is_retired_and_brought_back_under_an_unsaved_edit(journalist, yaml):
    page = journalist.page
    retype(yaml, CALM)
    journalist.button("Retire this recipe…").click()
    journalist.button("Retire").click()
    page.get_by_text("1 retired recipe").click()
    journalist.button("Bring back").click()
    expect(page.locator(".gallery .tag")).to_have_text("Team")
    page.goto("/#/edit/our-brief")
    journalist.button("Save").click()
    expect(page.get_by_text("Saved as version 4.")).to_be_visible()


@pytest.mark.usefixtures("ours")
def test_a_copy_replaces_no_other_recipe_unasked(journalist, yaml):
    page = journalist.page
    page.goto("/#/edit/brief")
    expect(page.get_by_role("heading", name="A copy of brief")).to_be_visible()
    retype(yaml, CALM)
    journalist.button("Save").click()
    expect(page.get_by_text("another recipe has that id")).to_be_visible()
    page.get_by_label("Save under the id").fill("brief")
    journalist.button("Save").click()
    journalist.button("Replace the recipe").click()
    expect(page.get_by_text("Saved as version 1.")).to_be_visible()
    assert saves(journalist) == [RECIPE]
