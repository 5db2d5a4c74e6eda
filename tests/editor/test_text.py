"""The editor's pure functions, bundled from their sources and run in the browser."""

import json
import random
import re
import subprocess
from pathlib import Path

import pytest

import recipe_engine
from recipe_engine.checks.catalog import CHECK_NAMES
from recipe_engine.checks.counting import characters, words
from recipe_engine.checks.document.draft import Draft
from recipe_engine.export.markdown import MARKDOWN
from recipe_engine.library.editor_schema import editor_schema
from tests.editor.conftest import EDITOR

pytestmark = pytest.mark.browser

MODULES = """lib/count text/reading text/writing text/merging text/serializer text/RichText
text/schema desk/passages author/hints author/phrases words/index words/findings"""
SAMPLES = [
    path.read_text("utf-8") for path in sorted(Path(__file__).parents[1].glob("official/drafts/*"))
]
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
ODDLY_SPELT = [
    "Title\n=====\n\n\n\n* one _two_\n* __three__ &amp; 5*3*2\n\n\n[山田]: はい  \nnext [sic]\n",
    "##　見出し\n　これは**「重要」**です。\r\n\r\n"
    "1) first\n1) 1 more\n\n2027. That was the year.\n",
    "\n\n>quoted <b>text</b>\nlazy\n\n***\n\n"
    "|a|b|\n|-|-:|\n|1 \\| 2|[the](http://x.example/the) the|",
    "| a |\n|---|\n| 1 | 2 |\n\n    An indent\n\n~~~\nnever closed *here*",
    '{"title": "A *star*",\n "n": 12}',
    "1. a\n\n   b\n2. c\n   - d\n9. e\n\nTwo\nlines\n---",
]


@pytest.fixture(scope="module")
def call(browser, node_modules):
    """Gives the result of a function of the modules' exports, `m`, for each case."""
    entry = "".join(f'export * from "./{name}";' for name in MODULES.split())
    entry += 'export { Transform } from "prosemirror-transform";'
    command = [node_modules / ".bin/esbuild", "--bundle", "--global-name=m", "--log-level=error"]
    script = subprocess.run(
        command, input=entry, cwd=EDITOR, capture_output=True, encoding="utf-8", check=True
    ).stdout
    page = browser.new_page(locale="en-GB")
    page.add_script_tag(content=script)
    yield lambda function, cases=(None,): page.evaluate(f"all => all.map({function})", list(cases))
    page.close()


def test_the_live_count_is_the_servers(call):
    texts = HARD_TO_COUNT + SAMPLES
    counter = "t => [m.countWords(t), m.countCharacters(t), m.countCharacters(t, true)]"
    for text, counts in zip(texts, call(counter, texts), strict=True):
        draft = Draft(text)
        assert counts == [words(draft).total, *(characters(draft, h).total for h in (False, True))]


def test_the_page_reads_markdown_as_the_exports_do(call):
    def outline(html):
        tags = re.findall(r"<(h\d|strong|em|s|li|t[hd]|blockquote|pre|hr)\b", html)
        return tags, re.sub(r"<[^>]*>|\s", "", html).replace("&quot;", '"')

    texts = [each for each in ODDLY_SPELT + SAMPLES if not each.startswith("{")]
    for text, html in zip(texts, call("m.htmlOf", texts), strict=True):
        assert outline(html) == outline(MARKDOWN.render(text)), text


def test_each_letter_knows_its_place_in_the_markdown(call):
    letters = """text => {
      const { doc, places } = m.read(text);
      return [places.map((at) => text[at]).join(""), m.lettersOf(doc)];
    }"""
    for found, shown in call(letters, HARD_TO_COUNT + ODDLY_SPELT + SAMPLES):
        assert found == shown
    [places] = call("text => m.read(text).places", ["1. 1 [a](a/b) b"])
    assert places == [3, 6, 14]


def test_a_word_typed_anywhere_changes_nothing_else(call):
    typing = """text => {
      const original = m.read(text);
      const between = m.letterPositions(original.doc).filter((at) =>
        /^[\\p{L}]{2}$/u.test(original.doc.textBetween(at - 1, at + 1)));
      return between.filter((_, n) => text.length < 300 || n % 40 === 0).map((at) => {
        const word = m.schema.text("Zq", original.doc.resolve(at).marks());
        return m.write(new m.Transform(original.doc).insert(at, word).doc, original).text;
      });
    }"""
    texts = [each for each in HARD_TO_COUNT + ODDLY_SPELT + SAMPLES if each]
    for text, results in zip(texts, call(typing, texts), strict=True):
        assert results
        assert {each.replace("Zq", "", 1) for each in results} == {text}
        assert all("Zq" in each for each in results)


def test_whatever_is_typed_or_formatted_is_saved_letter_for_letter(call):
    rng = random.Random(15)
    pieces = [*'*_`~[]()\\#>-|=&!<「」"', "1. ", "&amp;", "```", " ", " ", "a", "船", "5", "😀"]

    def edit():
        kind = rng.choice(["type", "type", "cut", "split", "break", "strong", "em", "strike"])
        return [kind, rng.random(), rng.randrange(1, 12), "".join(rng.choices(pieces, k=3))]

    cases = [[text, [edit() for _ in range(6)]] for text in (ODDLY_SPELT + SAMPLES[:4]) * 60]
    editing = """([text, edits]) => {
      const original = m.read(text);
      const change = new m.Transform(original.doc);
      for (const [kind, share, length, typed] of edits) {
        const all = m.letterPositions(change.doc).filter((at) =>
          !/[\\udc00-\\udfff]/.test(change.doc.textBetween(at, at + 1)));
        const n = Math.floor(share * all.length);
        const [from, to] = [all[n], all[n + length] ?? all[n]];
        const isProse = change.doc.resolve(from).parent.type.name === "paragraph";
        if (kind === "type") change.insert(from, m.schema.text(typed));
        else if (kind === "cut") change.delete(from, to);
        else if (!isProse) continue;
        else if (kind === "split") change.split(from);
        else if (kind === "break") change.insert(from, m.schema.node("hard_break"));
        else change.addMark(from, to, m.schema.mark(kind));
      }
      const written = m.write(change.doc, original);
      const isWhole = m.lettersOf(written.doc) === m.lettersOf(change.doc);
      return isWhole || change.doc.attrs.isJson ? null : [written.text, String(change.doc)];
    }"""
    assert not [each for each in call(editing, cases) if each]


@pytest.mark.parametrize(
    ("mine", "theirs", "merged"),
    [
        ("A!\n\nB\n\nC", "A\n\nB\n\nC?", "A!\n\nB\n\nC?"),
        ("A\n\nB!\n\nC", "New\n\nA\n\nB\n\nC\n\nEnd", "New\n\nA\n\nB!\n\nC\n\nEnd"),
        ("A\n\nB!\n\nC", "A\n\nB!\n\nC?", "A\n\nB!\n\nC?"),
        ("A\n\nB!\n\nC", "A\n\nB?\n\nC", None),
        ("A\n\nB!\n\nC", "A\n\nC", None),
    ],
)
def test_edits_are_joined_unless_they_share_a_paragraph(call, mine, theirs, merged):
    cases = [["A\n\nB\n\nC", mine, theirs], ["A\n\nB\n\nC", theirs, mine]]
    assert call("texts => m.mergeParagraphs(...texts)", cases) == [merged, merged]


def test_a_passage_becomes_a_quotation(call):
    quoted = {
        "Maren Oduya: We sail\nat ten. ": "“We sail at ten.”",
        '"We sail," she said.': '"We sail," she said.',
        "山田：「はやて」は出ます。": "「『はやて』は出ます」",
        "社長は「出ます」と述べた。": "社長は「出ます」と述べた。",
    }
    assert call("m.quotation", quoted) == list(quoted.values())
    text = 'Dr. Lee came. "We sail. We do," he said. 「出る。必ず」と話した。次へ。'
    [parts] = call("t => m.sentencesOf(t, 0).map((at) => t.slice(...at).trim())", [text])
    assert parts == [
        "Dr. Lee came.",
        '"We sail. We do," he said.',
        "「出る。必ず」と話した。",
        "次へ。",
    ]


@pytest.mark.parametrize(
    ("before", "offered"),
    [
        ("", "instructions"),
        ("inputs:\n  n:\n    ", "choices"),
        ("inputs:\n  n: {label: x, type: ", "integer"),
        ("requirements:\n  - text: Short.\n    ", "check"),
        ("requirements:\n- text: Short.\n  check: {", "max_words"),
        ("requirements:\n  - check: [quotes, ", "numbers"),
        ("instructions: |\n  ", None),
    ],
)
def test_the_schema_gives_hints_for_the_place(call, before, offered):
    hints = """text => {
      const place = m.placeAfter(text);
      if (!place) return [null];
      return (place.isValue ? m.valuesAt : m.keysAt)(place.path).map((hint) => hint.label);
    }"""
    assert offered in call(hints, [before])[0]


def test_a_small_cost_is_not_shown_as_nothing(call):
    shown = call("m.dollars", [0, 0.0004, 0.031, None])
    assert shown == ["$0.00", "under $0.01", "$0.03", "Not known"]


def test_every_check_verdict_and_hint_has_its_words(call):
    [[checks, verdicts, hints]] = call("() => [m.CHECKS, m.VERDICTS, m.JAPANESE]")
    assert set(checks) == set(CHECK_NAMES)
    package = Path(recipe_engine.__file__).parent
    files = [path for name in ("checks", "judges") for path in (package / name).rglob("*.py")]
    code = "".join(path.read_text("utf-8") for path in files)
    assert set(re.findall(r'Verdict\(\s*"(?:passed|failed|skipped)",\s*"(\w+)"', code)) <= {
        *verdicts
    }
    assert set(re.findall(r'"description": "([^"]+)"', json.dumps(editor_schema()))) <= {*hints}
