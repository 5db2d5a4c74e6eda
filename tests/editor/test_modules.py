"""The editor's pure functions, run in the browser."""

import random
import re
from pathlib import Path

import pytest

import recipe_engine
from recipe_engine.checks.catalog import CHECK_NAMES
from recipe_engine.checks.counting import characters, words
from recipe_engine.checks.document.draft import Draft
from tests.editor.test_pages import FOLDER

pytestmark = pytest.mark.browser

SAMPLES = sorted((Path(__file__).parent.parent / "official/drafts").glob("*.md"))
HARD_TO_COUNT = [
    "",
    "well-known -- it's 3.5% — R&D & co … *",
    "# Title\n\n> 1. **bold** _it_ snake_case `code` ~~gone~~ 2 * 3 \\*\n\n---\n```js\nx\n```",
    "[a link](https://example.org/a_(b)) ![alt](x.png) note[^1]\n\n[^1]: Said so.",
    "| a | b c |\n|---|:-:|\n| 1 | **二** |\n\nnot | a table",
    "　全角ＡＢＣ１２３と半角ｶﾞｷﾞｱ、é。「𠮷野家」か\u3099ー・々〆！",
    "👨‍👩‍👧 🇯🇵 1️⃣ a\u200bb\tc\u00a0d  \r\nnext",
    '```json\n{"title": "Two\\nwords", "list": [12.5, true, "\\u65e5\\u672c"]}\n```',
]


@pytest.fixture
def call(journalist):
    """Gives the result of a function of a module's exports, for each case."""
    journalist.page.goto("/editor/styles/base.css")  # The editor's origin, without starting it.

    def call(module, function, cases=(None,)):
        script = f"async cases => {{ const m = await import('/editor/{module}.js'); "
        return journalist.page.evaluate(f"{script} return cases.map({function}); }}", list(cases))

    return call


def test_the_live_count_is_the_servers(call):
    texts = [*HARD_TO_COUNT, *(path.read_text("utf-8") for path in SAMPLES)]
    counter = "t => [m.countWords(t), m.countCharacters(t), m.countCharacters(t, true)]"
    for text, counts in zip(texts, call("lib/count", counter, texts), strict=True):
        draft = Draft(text)
        expected = [
            words(draft).total,
            characters(draft, False).total,
            characters(draft, True).total,
        ]
        assert counts == expected, text


def test_a_diff_holds_both_texts(call):
    rng = random.Random(1)
    pieces = ["the", "boat", " ", " ", "\n", "船", "が", "出る", "😀", "。"]

    def text(length):
        return "".join(rng.choices(pieces, k=length))

    pairs = [[text(rng.randrange(12)), text(rng.randrange(12))] for _ in range(200)]
    pairs += [["", ""], ["a " * 600, "b " * 600], ["a\n" * 600, "b\n" * 600]]
    for pair, changes in zip(pairs, call("lib/diff", "p => m.diff(...p)", pairs), strict=True):
        without = ("added", "removed")
        assert ["".join(c["text"] for c in changes if c["kind"] != k) for k in without] == pair


def test_the_marks_stay_under_their_text_through_edits(call):
    rng = random.Random(2)
    texts = ["".join(rng.choices(["a", "船", "\n", "\n"], k=rng.randrange(9))) for _ in range(200)]
    draw = """text => {
      const { element, draw } = (window.kept ??= m.backdrop());
      draw(text, [[1, 4, "one"], [3, 6, "two"]].filter(([, end]) => end <= text.length));
      const under = (name) => [...element.querySelectorAll(name)].map((e) => e.textContent);
      return [under("div"), under(".one").join(""), under(".two").join("")];
    }"""
    for text, drawn in zip(texts, call("desk/backdrop", draw, texts), strict=True):
        marked = [text[start:end] if end <= len(text) else "" for start, end in [(1, 4), (3, 6)]]
        assert drawn == [f"{text}\n".splitlines(keepends=True), *marked]


def test_only_allowed_nodes_are_copied(call):
    html = (
        '<style>p {}</style><body><table><tr><td style="text-align:right"></table>'
        '<main><p id="a" class="notice">A<script>x()</script><img src="x"></p>'
        '<a href="javascript:x()">B</a><svg><a href="/x">C</a></svg><ol start="3"><li>D</ol>'
    )
    copy = """html => {
      const box = document.createElement("div");
      box.append(...m.bodyOf(html).flat(Infinity));
      return box.innerHTML;
    }"""
    expected = "<table><tbody><tr><td></td></tr></tbody></table>"
    expected += '<p>A</p><a>B</a><a>C</a><ol start="3"><li>D</li></ol>'
    assert call("lib/markup", copy, [html]) == [expected]


def test_a_small_cost_is_not_shown_as_nothing(call):
    shown = call("words/index", "amount => m.dollars(amount)", [0, 0.0004, 0.031, 12.5])
    assert shown == ["$0.00", "under $0.01", "$0.03", "$12.50"]


def test_every_phrase_and_check_has_both_languages(call):
    tables = {}
    for module in ("phrases", "errors", "findings"):
        tables |= call(f"words/{module}", "() => ({...m})")[0]
    for table in tables.values():
        for key, (english, japanese) in table.items():
            assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", japanese)), key
    code = "".join(path.read_text("utf-8") for path in FOLDER.rglob("*.js"))
    assert set(re.findall(r'\bt\("([\w.]+)"', code)) <= set(tables["PHRASES"])
    assert set(tables["CHECKS"]) == set(CHECK_NAMES)
    package = Path(recipe_engine.__file__).parent
    files = [path for name in ("checks", "judges") for path in (package / name).rglob("*.py")]
    checks = "".join(path.read_text("utf-8") for path in files)
    verdicts = re.findall(r'Verdict\(\s*"(?:passed|failed|skipped)",\s*"(\w+)"', checks)
    assert set(verdicts) <= set(tables["VERDICTS"])
