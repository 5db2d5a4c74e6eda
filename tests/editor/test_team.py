"""Signing in and out, keys and limits."""

import pytest
from playwright.sync_api import expect

from tests.editor.journalist import DRAFT, text_file

pytestmark = pytest.mark.browser


def sign_in(journalist, key):
    journalist.page.get_by_label("Key", exact=True).fill(key)
    journalist.button("Sign in").click()


def test_a_revoked_key_loses_no_text(journalist, keys):
    page = journalist.page
    first, second = (keys.create("news", "writer", name) for name in ("Ann", "Bo"))
    journalist.client.headers["Authorization"] = f"Bearer {second.key}"
    journalist.open_run()
    sign_in(journalist, "ｗｒｏｎｇ鍵")
    expect(journalist.alert).to_contain_text("This key is unknown")
    sign_in(journalist, f" {first.key} ")
    journalist.sees_saved(DRAFT)

    keys.revoke(first.id)
    journalist.type_at_end(" Mine.")
    expect(page.get_by_text("Your key no longer works")).to_be_visible()
    page.reload()
    expect(journalist.button("Read: New ferry")).to_be_visible()
    sign_in(journalist, second.key)
    journalist.sees_saved(f"{DRAFT} Mine.")
    page.goto("/#/edit/brief")
    expect(journalist.alert).to_contain_text("does not allow this")


def test_signing_out_saves_what_it_can_and_leaves_nothing_in_any_tab(journalist, keys):
    page, key = journalist.page, keys.create("news", "writer", "Ann").key
    journalist.client.headers["Authorization"] = f"Bearer {key}"
    journalist.open_run()
    sign_in(journalist, key)
    story, tab = journalist.story, journalist.in_another_tab()
    tab.page.goto("/#/recipes/brief")
    tab.page.route("**/v1/sources?*", lambda route: None)
    tab.choose_files(text_file("leak.txt", "Secret file."))
    tab.page.get_by_label("Release").fill("Secret paste.")
    journalist.note.fill("Secret note.")
    journalist.type_at_end(" Secret edit.")

    journalist.button("Sign out").click()
    expect(journalist.dialog.get_by_role("listitem")).to_have_text(
        ["Unsent forms: 1", "Unsent notes: 1"]
    )
    journalist.button("Remove them and sign out").click()
    for each in (journalist, tab):
        expect(each.page.get_by_role("heading", name="Sign in")).to_be_visible()
        left = each.kept_in_browser() + each.page.content()
        assert not any(text in left for text in ("Secret", "leak", "ferry", key))
    assert journalist.client.get(story).json()["text"] == f"{DRAFT} Secret edit."
    sign_in(journalist, keys.create("sport", "writer", "").key)
    expect(page.get_by_role("banner")).to_contain_text("sport")
    page.goto(f"/#{story.removeprefix('/v1')}")
    expect(journalist.alert).to_contain_text("does not have this story")


def test_an_admin_makes_keys_sets_limits_and_reads_the_usage(journalist):
    page, client, made = journalist.page, journalist.client, []
    journalist.make_run()
    page.goto("/#/team")
    expect(page.get_by_role("row", name="stand-in").get_by_role("cell").first).to_have_text("1")
    for name in ("Ann", "Bo"):
        page.get_by_label("Whose it is").fill(name)
        journalist.button("Make a key").click()
        made.append(journalist.dialog.get_by_role("textbox").input_value())
        page.keyboard.press("Escape")
    page.get_by_label("Most runs in a minute").fill("7")
    page.get_by_label("Allow only some models").check()
    page.get_by_label("Models that may be used").fill("a*\n b ")
    journalist.button("Save the limits").click()
    expect(page.get_by_text("Saved.")).to_be_visible()

    client.headers["Authorization"] = f"Bearer {made[1]}"
    workspace = client.get("/v1/workspace").json()
    assert workspace["limits"] == {"allowed_models": ["a*", "b"], "runs_per_minute": 7}
    assert workspace["role"] == "writer"
    journalist.button("Revoke the key of Bo…").click()
    journalist.button("Revoke").click()
    expect(page.get_by_text("Revoked on")).to_be_visible()
    assert client.get("/v1/workspace").status_code == 401
