"""An editor applies a suggestion with one click. The samples are model-written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checks import test_names_english, test_names_japanese
from tests.checks.judging import findings
from tests.checks.quotes import test_wording

BOAT = '"The last boat leaves at night," said Maren Oduya.'
QUOTED = [
    BOAT,
    'Tom Khan said: "We cannot pay for the new bridge this year." He then left the hall.',
    "‘It isn’t the ferry that we were promised,’ Ann Lee said, ‘and it will not sail in May.’",
    'Ann Lee said: "They call it the ‘green line’ and it runs all through the night."',
    "山田市長は「最終便は夜のうちに港を出ます」と述べ、佐藤部長は「財源が足りません」と話した。",
    "山田市長は「この『みどり号』は来年の春から毎日走ります」と述べた。",
]
FIGURES = [
    "The route is 12 km long, costs £3.5 million and takes 40 minutes, up 5 percent.",
    "The 3-5 km walk costs $20 to $30, and it was minus 4 degrees at the 9-metre wall.",
    "参加は120世帯で、費用は約3億円、距離は12キロ、前年より5ポイント増えた。",
]
NAMES = [
    *test_names_english.SOURCE.split("\n\n"),
    *test_names_japanese.SOURCE.replace("\n", "").split("。")[:-1],
]
SLIPS = {
    "quotes": ["", "great speed", " not", "very ", "昼", "ません", "すぐに"],
    "numbers": [" miles", "$", "€", " hours", "%", " points", "人", "ドル", "kg"],
    "names": ["", "e", "a", "n", "崎", "沢", "央", "ー", "ル", "町"],
}
TEXTS = {"quotes": [*QUOTED, test_wording.EN, test_wording.JA], "numbers": FIGURES, "names": NAMES}


def assert_suggestions_pass(check, draft, source):
    for wrong in findings(check, draft, source):
        if wrong.suggestion:
            start, end = wrong.span.start, wrong.span.start + len(wrong.suggestion)
            mended = draft[:start] + wrong.suggestion + draft[wrong.span.end :]
            after = findings(check, mended, source)
            there = [each for each in after if each.span.start < end and start < each.span.end]
            assert {each.status for each in there} <= {"passed"}, mended
            if check == "quotes":
                assert [each.text for each in there] in ([wrong.suggestion], []), mended


@pytest.mark.parametrize("check", TEXTS)
@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.data())
def test_a_suggestion_passes_in_place_of_the_text(check, data):
    source = data.draw(st.sampled_from(TEXTS[check]))
    start = data.draw(st.integers(0, len(source)))
    end = start + data.draw(st.integers(0, 6 if source.isascii() else 2))
    slip = data.draw(st.sampled_from(SLIPS[check]))
    assert_suggestions_pass(check, source[:start] + slip + source[end:], source)


def test_a_suggestion_stops_at_the_closing_mark():
    [found] = findings("quotes", BOAT.replace("night", "great speed"), BOAT)
    assert found.suggestion == "The last boat leaves at night,"


def test_words_of_another_speaker_are_not_suggested():
    draft = '"The last boat leaves at noon," said Mr Khan.'
    [found] = findings("quotes", draft, f"{BOAT}\n\n{QUOTED[1]}")
    assert (found.verdict, found.suggestion) == ("not_found", None)


def test_jargon_is_no_quote_and_gets_none():
    draft = 'Lee said shoppers were doing what economists call "trading down".'
    assert not findings("quotes", draft, BOAT)
