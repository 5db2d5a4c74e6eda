"""Japanese, accessibility, the keyboard, narrow screens, and text that looks like markup."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.editor.journalist import DRAFT, SOURCE
from tests.stand_in import eventually, says

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)><script>alert(1)</script>"
JAPANESE = r"""
title: 短信
language: ja
instructions: 短信を書く。
inputs: {max_chars: {type: integer, default: 10, label: 字数}}
sources: {release: {label: 発表}}
requirements:
  - {text: 事実は正確に。, check: [numbers, quotes, claims]}
  - {text: 短く。, check: {max_chars: "{{ max_chars }}"}}
  - {text: 敬体で結ぶ。, check: {pattern: '(?s)\A.*ます。\Z'}}
examples: [{sources: {release: {text: 定員は180人。}}}]
"""
AXE = """async () => (await axe.run()).violations.flatMap(({ id, nodes }) =>
  nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`))"""
# The product's name, the other language's, formats, keys, and the stand-in's name and address.
LATIN_NAMES = (
    r"Recipe Engine|English|Excel|CSV|PDF|Word|YAML|ID|Enter|Ctrl\+Space|Tab|Esc|stand-in|tanshin"
)


def every_page(journalist, recipe, draft, source):
    """Opens each page in a state with content, and gives its name."""
    page, client = journalist.page, journalist.client
    run = journalist.make_run(says(draft), recipe=recipe, source=source, name="資料")
    jobs = {
        "batches": {"recipe": recipe, "rows": [{"sources": [{"text": source}]}, {}]},
        "benchmarks": {"recipes": [recipe], "runs": 1, "conditions": ["recipe", "sharded"]},
    }
    ids = [client.post(f"/v1/{kind}", json=body).json()["id"] for kind, body in jobs.items()]
    eventually(lambda: client.get(f"/v1/benchmarks/{ids[1]}").json()["report"])
    ready = {
        f"recipes/{recipe}": ".dispatch",
        "check": ".ProseMirror",
        "stories": ".rows",
        "sources": ".rows",
        "batches": ".rows",
        f"batches/{ids[0]}": "table",
        "compare": ".rows",
        f"compare/{ids[1]}": "table",
        "team": "table",
        f"edit/{recipe}": ".dispatch .notice",
        "stories/story_missing": ".notice",
        f"stories/{run['story_id']}": ".source-text",
    }
    for address, part in ready.items():
        page.goto("/editor/icon.svg")
        page.goto(f"/#/{address}")
        expect(page.locator(part).first).to_be_visible()
        page.wait_for_load_state("networkidle")
        yield address
    page.locator(".ProseMirror .failed").first.click()
    yield "a chosen finding"
    page.locator(".detail .actions button:not(.close)").last.click()
    expect(journalist.dialog).to_be_visible()
    yield "a dialog"


def check_page(page, node_modules, name):
    page.evaluate((node_modules / "axe-core/axe.min.js").read_text("utf-8"))
    assert page.evaluate(AXE) == [], name
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name


def test_every_page_is_accessible_in_english_on_a_wide_screen(journalist, node_modules):
    page = journalist.page
    page.goto("/")
    expect(journalist.link("Harbour brief")).to_be_visible()
    check_page(page, node_modules, "the gallery")
    for name in every_page(journalist, "brief", DRAFT, SOURCE):
        check_page(page, node_modules, name)


def test_every_page_is_accessible_and_all_japanese_on_a_dark_phone(journalist, team, node_modules):
    team("tanshin", JAPANESE)
    page = journalist.page
    page.set_viewport_size({"width": 360, "height": 700})
    page.emulate_media(color_scheme="dark")
    page.goto("/")
    journalist.button("日本語").click()
    draft = "# 新しい船\n\nこれは**「重要」**です。定員は190人。"
    for name in every_page(journalist, "tanshin", draft, "定員は180人。"):
        check_page(page, node_modules, name)
        shown = page.evaluate("""() => {
          for (const each of document.querySelectorAll("option, .code-box")) each.hidden = true;
          return [...document.querySelectorAll("select")].reduce(
            (text, select) => text.replace(select.innerText, ""), document.body.innerText);
        }""")
        assert re.findall(r"[A-Za-z_\\]{2,}", re.sub(LATIN_NAMES, "", shown)) == [], name


def test_the_enter_that_confirms_japanese_sends_nothing(journalist, stand_in):
    page, note = journalist.page, journalist.note
    journalist.open_run()
    note.fill("短く")
    page.evaluate("addEventListener('submit', () => window.wasSent = true, true)")
    for composing in ({"isComposing": True}, {"keyCode": 229}):
        note.dispatch_event("keydown", {"key": "Enter", "ctrlKey": True, **composing})
    note.press("Enter")
    assert page.evaluate("window.wasSent") is None
    stand_in.will(says("# 短い"))
    note.press("Control+Enter")
    journalist.sees("短い")
    assert journalist.export("Markdown .md").suggested_filename == "短い.md"


def test_markup_is_only_ever_text(journalist, team):
    page = journalist.page
    recipe = {
        "title": MARKUP,
        "description": MARKUP,
        "instructions": MARKUP,
        "inputs": {"angle": {"label": MARKUP, "default": MARKUP}},
        "sources": {"notes": {"label": MARKUP}},
        "requirements": [{"text": MARKUP, "check": "numbers"}],
    }
    team("markup", json.dumps(recipe))

    def shows_it_as_text(place):
        expect(place).to_contain_text(MARKUP)
        assert page.locator("main :is(img[src], script, [href^=javascript])").count() == 0

    draft = f"{MARKUP} 190 seats [a](javascript:alert(1)) ![b](/b.png) [c](https://example.org/)"
    journalist.open_run(says(draft), recipe="markup", source=f"{MARKUP} 180 seats", name=MARKUP)
    journalist.checks.get_by_role("button", name="190").click()
    for place in (page.get_by_role("figure"), journalist.sources, journalist.draft):
        shows_it_as_text(place)
    expect(journalist.draft.locator("[href]")).to_have_text(["c"])
    journalist.move_cursor("Control+End")
    journalist.paste(journalist.draft, html=f'{MARKUP}<a href="javascript:x()">d</a>')
    shows_it_as_text(journalist.draft)
    journalist.link("Use these sources again").click()
    journalist.button("Read the exact prompt").click()
    shows_it_as_text(journalist.dialog)
    for address, place in [("/#/stories", ".rows"), ("/#/sources", ".rows"), ("/#/", ".gallery")]:
        page.goto(address)
        shows_it_as_text(page.locator(place))


def test_from_the_gallery_to_a_sign_off_by_keyboard_alone_on_a_phone(journalist, stand_in):
    page, keyboard = journalist.page, journalist.page.keyboard
    page.set_viewport_size({"width": 360, "height": 700})

    def tab_to(target, key="Tab"):
        expect(target).to_be_visible()
        for _ in range(25):
            if target.evaluate("element => element === document.activeElement"):
                return
            keyboard.press(key)
        pytest.fail(f"Tab does not reach {target}")

    def press(target, key="Tab"):
        tab_to(target, key)
        keyboard.press("Enter")

    stand_in.will(says(DRAFT))
    page.goto("/")
    tab_to(page.get_by_role("searchbox"))
    keyboard.insert_text("harbour")
    press(journalist.link("Harbour brief"))
    tab_to(page.get_by_label("Release"))
    keyboard.insert_text(SOURCE)
    press(page.get_by_label("Length"))
    tab_to(journalist.button("Write the draft"))
    assert stand_in.requests == []
    keyboard.press("Enter")

    press(journalist.checks.get_by_role("button", name="190"))
    expect(journalist.checks.get_by_role("figure")).to_be_in_viewport()
    expect(journalist.draft.locator(".chosen")).to_be_in_viewport()
    press(journalist.button("Accept…"))
    expect(page.get_by_label("Why it can stand")).to_be_focused()
    keyboard.type("Counted.")
    keyboard.press("Tab")
    keyboard.type("Ann\n")
    expect(journalist.draft.locator(".accepted")).to_have_text("190")

    expect(journalist.checks.get_by_role("button", name="190")).to_be_focused()
    tab_to(journalist.sources.get_by_role("region"))
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        keyboard.press(key)
    expect(journalist.draft).to_contain_text("said Maren Oduya.")
    press(journalist.button("Sign off…"), "Shift+Tab")
    press(journalist.button("Sign off"))
    expect(page.get_by_text("Signed off by Ann")).to_be_visible()
