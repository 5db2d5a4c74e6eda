import ast
import re
from pathlib import Path
from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recipe_engine.common.messages import (
    WithWarnings,
    in_japanese,
    in_plain_words,
    parts_of,
    values_in,
)
from recipe_engine.common.messages.templates import templates

ROOT = Path(__file__).parents[2]
# These speak to models, to operators or to programmers.
NOT_MESSAGES = re.compile(
    r"/(cli|worker|migrations|lexicon)/|/(wording|prompt|logs|hub|given|basis|checking|app|native)\.py"
)
FILES = [
    file
    for folder in ("recipe_engine", "api", "benchmark/server")
    for file in (ROOT / folder).rglob("*.py")
    if not NOT_MESSAGES.search(file.as_posix())
]


def texts_in(node):
    """Give a module's strings, with 1 for each value, apart from docs, logs and patterns."""
    match node:
        case ast.Expr(value=ast.Constant()) | ast.keyword(arg="description" | "summary"):
            return
        case ast.Dict(keys=[ast.Constant(value="description"), *_]):
            return
        case ast.Dict(keys=[ast.Constant(value="model"), *_]):
            return
        case ast.Call(func=ast.Attribute(value=ast.Name(id="_log" | "re"))):
            return
        case ast.Constant(value=str(text)):
            yield text
        case ast.JoinedStr(values=parts):
            yield "".join(each.value if isinstance(each, ast.Constant) else "1" for each in parts)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from texts_in(child)


def test_every_sentence_in_the_code_is_in_the_catalog():
    texts = (text for file in FILES for text in texts_in(ast.parse(file.read_bytes())))
    sentences = {each for text in texts for each in re.split(r"(?<=[.?]) (?=[A-Z1`])", text)}
    # One that is put together from parts has a template for each outcome.
    whole = [
        s for s in sentences if re.fullmatch(r"[A-Z]\S* .*[.?]", s) and not re.search(r"[a-z']1", s)
    ]
    assert len(whole) > 500
    assert [each for each in whole if not all(part.is_known for part in parts_of(each))] == []


@pytest.mark.parametrize("table", ["sentences", "phrases"])
def test_the_japanese_uses_exactly_the_values_of_the_english(table):
    for each in templates(table):
        names = {name for _, name, _, _ in Formatter().parse(each.japanese) if name}
        assert sorted(names) == sorted(each.names), each.japanese


@pytest.mark.parametrize(
    ("message", "japanese", "values"),
    [
        (
            "The draft has 1,200 words, 50 over the limit of 1,150.",
            "原稿は1,200語で、上限の1,150を50超えています。",
            {"count": 1200, "unit": "words", "over": 50, "limit": 1150},
        ),
        (
            "No source has this figure. The nearest is £6.4 million.",
            "この数字はどの資料にもありません。最も近いのは£6.4 millionです。",
            {"stated": "£6.4 million"},
        ),
        (
            "The quote changes a number. The source has “Try again. It is {0}”.",
            "引用で数字が変わっています。資料では「Try again. It is {0}」です。",
            {"change": "a number", "words": "Try again. It is {0}"},
        ),
        (
            "Input 'n' is 'x'. Give a whole number, such as 150.\n"
            "There is no input 'm'. Remove it.",
            "入力「n」の値が'x'になっています。150 のような整数を指定してください。\n"
            "「m」という入力はありません。削除してください。",
            {"name": "n", "given": "'x'", "expected": "a whole number, such as 150"},
        ),
        (
            "The source gives these words to MR. KHAN, not to J. Lee.",
            "資料ではJ. Leeではなく、MR. KHANの発言です。",
            {"speaker": "MR. KHAN", "named": "J. Lee"},
        ),
        (
            "a.pdf has no text layer: it is a scan or holds only pictures.",
            "a.pdfには文字の情報がありません。スキャンか、画像だけのファイルです。",
            {"name": "a.pdf"},
        ),
        ("Words of a stranger. Try again.", "Words of a stranger. もう一度お試しください。", {}),
    ],
    ids=range(7),
)
def test_a_message_gives_its_values_and_its_japanese(message, japanese, values):
    assert (in_japanese(message), values_in(message)) == (japanese, values)


def test_a_warning_has_a_code():
    warning = "a.pdf: No text was found on pages 2-4. A scanned page needs OCR."
    [detail] = WithWarnings(warnings=(warning,)).warning_details
    assert (detail.code, detail.values) == ("no_text_found", {"place": "a.pdf", "pages": "2-4"})


@given(st.text())
def test_a_users_words_come_through_unchanged(words):
    message = f"Not met: x{words}"
    assert values_in(message) == {"requirement": f"x{words}"}
    assert f"x{words}".strip(" ") in in_japanese(message)


@pytest.mark.parametrize(
    ("message", "plain"),
    [
        ("There is no run 'run_1'. `recipe runs` lists them.", ""),
        (
            "The reply took over 5 s. Try again, or raise RECIPE_TIMEOUT.",
            "The reply took over 5 s.",
        ),
        ("Not met: Use `RECIPE_X` --now.", "Not met: Use `RECIPE_X` --now."),
    ],
)
def test_plain_words_drop_our_technical_sentences_and_never_the_users(message, plain):
    assert in_plain_words(message) == plain
