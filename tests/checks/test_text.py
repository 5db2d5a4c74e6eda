import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recipe_engine import read_bytes, read_text
from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.mapped import letters, normalised, unchanged


@pytest.mark.parametrize(
    ("raw", "plain"),
    [
        ("## Fares **rise**", "Fares rise"),
        ("- one\n2. _two_\n> `three`", "one\ntwo\nthree"),
        ("これは**「重要」**です", "これは「重要」です"),
        ("See [the 2 plans](https://x.example/a_(1)).[^1]", "See the 2 plans."),
        ("Title\n=====\n\n---\nText", "Title\n\n\n\nText"),
        ("|a|b|\n|---|:-:|\n|1|2|", "a|b\n\n1|2"),
        ("2 * 3, snake_case, [sic], \\*, -5, #1", "2 * 3, snake_case, [sic], *, -5, #1"),
        ("2027. A new year.", "2027. A new year."),
        ('{"a1": "Say \\"hi\\"", "b": [2.5, "\\u6e2f", null]}', 'Say "hi"\n\n2.5\n\n港'),
        ('```json5\n["\\ud83d\\ude00"]\n```', "😀"),
    ],
)
def test_marks_are_no_part_of_the_text(raw, plain):
    assert Draft(raw).plain.text == plain


@pytest.mark.parametrize(
    ("raw", "usual"),
    [
        ("１２０万ＡＢ　ｶﾞｽ", "120万AB ガス"),
        ("of\u00adﬁce\r\n㈱", "office\n(株)"),
        (unicodedata.normalize("NFD", "José がぎ"), "José がぎ"),
        ("1½ m² ① Foo™", "1½ m² ① Foo™"),
        ("葛\U000e0100城", "葛城"),
        ("a\r\n\ud800\0", "a\n\ud800 "),
    ],
)
def test_width_and_invisible_characters_make_no_difference(raw, usual):
    text = normalised(unchanged(raw))
    assert text.text == usual
    assert text.origin(0, len(usual)) == (0, len(raw))


@given(st.text("aA1ｶﾞ㈱\u0301\u200b😀 \r\n*_#[]()\\"))
def test_every_character_knows_its_place(raw):
    for text in (Draft(raw).prose, letters(raw)):
        assert len(text.places) == len(text.text)
        assert list(text.places) == sorted(text.places)
        assert all(0 <= place < len(raw) for place in text.places)


def test_evidence_is_the_sentence_as_written_with_its_place():
    captions = "WEBVTT\n\n00:01.000 --> 00:02.000\nHi.\n\n01:05.000 --> 01:09.000\n"
    captions += "<v Ann>Good. 😀 It costs １２ euros. Yes.\n"
    corpus = Corpus([read_text("First."), read_bytes(captions.encode(), "talk.vtt")], {"N": "x"})
    start = corpus.text.index("12")
    found = corpus.evidence(start, start + 2)
    assert (found.source, found.time_code, found.speaker) == ("talk.vtt", "00:01:05", "Ann")
    assert found.passage == "😀 It costs １２ euros."
    assert (found.span.start, found.span.end, found.span.start_utf16) == (11, 13, 12)
    note = corpus.evidence(len(corpus.text) - 1, len(corpus.text))
    assert (note.source, note.source_id, note.passage) == ("N", None, "x")


def test_what_a_source_has_struck_out_proves_nothing():
    assert Corpus([read_text("It costs ~~£5~~£6.")], {}).text == "It costs £6."
