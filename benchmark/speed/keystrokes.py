"""Measures what a key costs in the editor, in a long draft with many findings. See docs/speed.md.

It needs Chromium on PATH, and the `dev` extra.
"""

import random
import shutil
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from recipe_engine.benchmark.speed.samples import sample_sentences
from recipe_engine.benchmark.speed.servers import ENGINE, MODEL, running
from recipe_engine.common.tables import markdown_table

WORDS, FINDINGS = 5000, 300
BURSTS = 8
TYPED = "and the council then met again on the quay "
_SENTENCES_A_PARAGRAPH = 4
_BETWEEN_KEYS_MS = 80
# The same words in an editable element, with no marks and none of our code behind it.
_LEAVE_ONLY_THE_TEXT = """() => {
  const text = document.querySelector(".ProseMirror");
  const copy = text.cloneNode(true);
  for (const paragraph of copy.children) paragraph.textContent = paragraph.textContent;
  text.replaceWith(copy);
}"""


def draft() -> str:
    """Give the words with figures enough. No source has those, so each one fails."""
    sentences, chance = list[str](), random.Random(0)
    supply = sample_sentences(chance)
    while sum(len(each.split()) for each in sentences) < WORDS:
        has_another = len(sentences) % 2
        sentences.append(next(supply) + f"It has {chance.randint(101, 999)} berths. " * has_another)
    starts = range(0, len(sentences), _SENTENCES_A_PARAGRAPH)
    return "\n\n".join("".join(sentences[at : at + _SENTENCES_A_PARAGRAPH]) for at in starts)


class Stopwatch:
    """Reads the time for which the page's main thread is busy: scripts, layout and painting."""

    def __init__(self, page: Page) -> None:
        self.browser = page.context.new_cdp_session(page)
        self.browser.send("Performance.enable")

    def milliseconds(self, work: Callable[[], object]) -> float:
        before = self._busy()
        work()
        return (self._busy() - before) * 1000

    def _busy(self) -> float:
        metrics = self.browser.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))


def measure(page: Page, *, saves: bool) -> Iterator[tuple[str, float]]:
    stopwatch, paragraphs = Stopwatch(page), page.locator(".ProseMirror p")

    def press(key: str) -> None:
        page.keyboard.type(key)
        page.wait_for_timeout(_BETWEEN_KEYS_MS)

    def compose(text: str) -> None:
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        stopwatch.browser.send("Input.imeSetComposition", {"text": text, **caret})
        page.wait_for_timeout(_BETWEEN_KEYS_MS)

    def pause() -> None:
        with page.expect_response("**/text"):
            pass
        page.wait_for_timeout(500)

    for burst in range(BURSTS):
        paragraphs.nth(burst * paragraphs.count() // BURSTS).click()
        page.wait_for_timeout(500)
        for key in TYPED:
            yield "A key", stopwatch.milliseconds(partial(press, key))
        for length in range(1, 11):
            yield "A key of Japanese input", stopwatch.milliseconds(partial(compose, "か" * length))
        stopwatch.browser.send("Input.insertText", {"text": "会議"})
        if saves:
            yield "A pause, with its save", stopwatch.milliseconds(pause)


def main() -> None:
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    with running(ENGINE, "http://127.0.0.1:9/v1") as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program).new_page(base_url=server.url)
        page.set_viewport_size({"width": 1440, "height": 900})
        body = {"text": draft(), "recipe": MODEL, "sources": [{"text": "The harbour is open."}]}
        story = page.request.post("/v1/stories", data=body).json()
        page.goto(f"/#/stories/{story['id']}")
        page.wait_for_selector(".ProseMirror .failed")
        if (listed := page.locator(".group.failed li").count()) < FINDINGS:
            raise SystemExit(f"Only {listed} findings are listed.")
        times = defaultdict(list)
        for name, time in measure(page, saves=True):
            times[name].append(time)
        page.evaluate(_LEAVE_ONLY_THE_TEXT)
        for name, time in measure(page, saves=False):
            times[f"{name}, in the browser alone"].append(time)
    print(f"{len(story['text'].split()):,} words, with {listed} failed findings.\n")
    rows = (
        [name, str(len(all_))]
        + [f"{each:.1f} ms" for each in (median(all_), _near_the_most(all_), max(all_))]
        for name, all_ in times.items()
    )
    print(markdown_table(("", "Count", "Median", "95th percentile", "Longest"), rows))


def _near_the_most(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


if __name__ == "__main__":
    main()
