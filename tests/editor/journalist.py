"""Drives the editor by what a user sees: roles and labels."""

from playwright.sync_api import expect

from tests.stand_in import says

RECIPE = """
title: Harbour brief
description: A short item about shipping.
language: en
inputs:
  max_words: {type: integer, default: 50, label: Length}
sources:
  release: {label: Release}
instructions: Write a brief.
requirements:
  - {text: Keep to the facts., check: [quotes, numbers]}
  - {text: "Use at most {{ max_words }} words.", check: {max_words: "{{ max_words }}"}}
examples:
  - sources: {release: {text: The ferry carries 180 passengers.}}
"""
SOURCE = 'The ferry carries 180 passengers. "The last boat leaves at night," said Maren Oduya.'
DRAFT = "# New ferry\n\nThe ferry carries 190 passengers."

_PASTE = """(box, forms) => {
  const clipboardData = new DataTransfer();
  for (const [type, content] of Object.entries(forms)) clipboardData.setData(type, content);
  box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
}"""
_ALL_THAT_IS_KEPT = """async () => {
  const files = await new Promise((done) => {
    const opening = indexedDB.open("keyval-store");
    opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
    opening.onsuccess = () => {
      const all = opening.result.transaction("keyval").objectStore("keyval").getAll();
      all.onsuccess = () => done(all.result);
    };
  });
  const texts = await Promise.all(files.map((file) => file.text()));
  return JSON.stringify([localStorage, sessionStorage, texts, document.title, location.href]);
}"""


def text_file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


class Journalist:
    def __init__(self, page, client, stand_in):
        self.page = page
        self.client = client
        self.stand_in = stand_in
        self.draft = page.get_by_role("textbox", name="Draft")
        self.note = page.get_by_label("What should change?")
        self.checks = page.get_by_role("complementary", name="Checks")
        self.summary = self.checks.locator("header [role=status]")
        self.sources = page.get_by_role("complementary", name="Sources")
        self.dialog = page.get_by_role("dialog").last
        self.alert = page.get_by_role("alert")

    def in_another_tab(self):
        other = Journalist(self.page.context.new_page(), self.client, self.stand_in)
        other.page.goto(self.page.url)
        return other

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def view(self, name):
        self.page.get_by_role("tab", name=name).click()
        return self.page.get_by_role("tabpanel")

    def make_run(self, *answer, recipe="brief", source=SOURCE, name="release.txt", **options):
        self.stand_in.will(*answer or [says(DRAFT)])
        order = {"sources": [{"name": name, "text": source}], **options}
        return self.client.post(f"/v1/recipes/{recipe}/runs", json=order).json()

    def open_run(self, *answer, **options):
        """Makes a run over HTTP, and opens its story."""
        run = self.make_run(*answer, **options)
        self.page.goto(f"/#/stories/{run['story_id']}")
        return run

    @property
    def story(self):
        """The server's address of the story that is open."""
        self.page.wait_for_url("**/stories/story_*")
        return f"/v1{self.page.url.partition('#')[2]}"

    def versions(self):
        return [each["text"] for each in self.client.get(f"{self.story}/versions").json()["data"]]

    def move_cursor(self, keys):
        # For 200 ms after it gets the focus, ProseMirror takes some moves for the browser's own.
        expect(self.draft).to_be_visible()
        self.draft.focus()
        self.page.wait_for_timeout(250)
        self.page.keyboard.press(keys)

    def type_at_end(self, text):
        self.move_cursor("Control+End")
        self.page.keyboard.insert_text(text)

    def paste(self, into, **forms):
        into.evaluate(_PASTE, {f"text/{kind}": content for kind, content in forms.items()})

    def choose_files(self, *files, picker=0):
        self.page.locator("[type=file]").nth(picker).set_input_files(files)

    def revise(self, note, answer):
        self.stand_in.will(answer)
        self.note.fill(note)
        self.button("Revise").click()

    def sees(self, *blocks):
        expect(self.draft.locator("> *")).to_have_text(blocks)

    def sees_saved(self, markdown):
        """The page says that all is saved, and the server has this very text."""
        expect(self.page.locator(".save-state")).to_have_class("save-state saved")
        for _ in range(200):
            if (text := self.client.get(self.story).json()["text"]) == markdown:
                break
            self.page.wait_for_timeout(50)
        assert text == markdown, repr(text)

    def export(self, kind):
        self.page.get_by_text("Export", exact=True).click()
        with self.page.expect_download() as download:
            self.button(kind).click()
        return download.value

    def kept_in_browser(self):
        return self.page.evaluate(_ALL_THAT_IS_KEPT)

    def lose_connection(self):
        self.page.route("**/v1/**", lambda route: route.abort())

    def regain_connection(self):
        self.page.unroute("**/v1/**")
        self.page.evaluate("dispatchEvent(new Event('online'))")
