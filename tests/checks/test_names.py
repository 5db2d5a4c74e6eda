import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checks import test_names_english as english
from tests.checks import test_names_japanese as japanese
from tests.checks.judging import findings, verdicts

ENGLISH = "The mayor of Skerrow, Samuel Oduya, said that the ferry will sail in the spring."
JAPANESE = "霧ヶ瀬市の早瀬美緒市長は、NovaTechと春から船を走らせると話した。"
GERMAN = "Die Stadt München und das Land bauen, und der Plan ist fertig."

SEEDED = settings(derandomize=True, deadline=None, max_examples=150, database=None)
PIECES = st.sampled_from(
    [
        *" ".join((english.SOURCE, english.SOUND)).split(),
        *(japanese.SOURCE + japanese.SOUND).replace("、", " ").replace("の", " ").split(),
        *"市町村県氏社長山川東京大が・ケ（）😀İΣßé#'’-&.:\n",
        *("さん", "株式会社", "(45)", "-\n", "e\u0301", "ｶﾞ", "Mr. ", " of ", "**"),
        *[" "] * 200,
    ]
)
TEXTS = st.lists(PIECES, max_size=25).map("".join)


def test_a_name_comes_with_its_evidence():
    [found, wrong] = findings("names", "It was Mr Oduya, of Skerow.", ENGLISH)
    assert (found.status, found.verdict, found.evidence.passage) == ("passed", "found", ENGLISH)
    assert (wrong.status, wrong.message) == ("failed", "The sources have “Skerrow”.")
    assert ENGLISH[wrong.evidence.span.start : wrong.evidence.span.end] == "Skerrow"


@pytest.mark.parametrize(
    ("draft", "sources", "verdict"),
    [
        ("It was Mio Hayase.", [JAPANESE], "translated"),
        ("It was Peter Lindqvist.", [JAPANESE], "translated"),
        ("It was NovaTech.", [JAPANESE], "found"),
        ("It was NovaTec.", [JAPANESE], "near_miss"),
        ("It was Munich.", [GERMAN], "translated"),
        ("オドゥヤ市長が話した。", [ENGLISH], "translated"),
        ("話したのはOduyeだという。", [ENGLISH], "near_miss"),
        ("It was Mio Hayase.", [ENGLISH], "not_found"),
        ("It was Mio Hayase.", [ENGLISH, JAPANESE], "translated"),
        ("It was Mio Hayase.", [f"{ENGLISH}\n{JAPANESE}"], "translated"),
        ("It was Peter Lindqvist.", [ENGLISH, JAPANESE], "not_found"),
        ("オドゥヤ市長が話した。", [ENGLISH, JAPANESE], "translated"),
        ("田中市長が話した。", [ENGLISH, JAPANESE], "not_found"),
    ],
)
def test_a_name_that_may_be_translated_is_skipped(draft, sources, verdict):
    assert [each for _, each in verdicts("names", draft, *sources)] == [verdict]


def test_a_note_bears_a_name_out_but_is_no_source_in_its_language():
    notes = ["Spell the name of the mayor as Mio Hayase, and keep to the facts."]
    assert verdicts("names", "It was Mio Hayase, of Kirigase.", JAPANESE, notes=notes) == [
        ("Mio Hayase", "from_note"),
        ("Kirigase", "translated"),
    ]


def test_with_no_source_a_name_is_skipped():
    assert verdicts("names", "It was Samuel Oduya.") == [("Samuel Oduya", "no_source")]


def test_a_name_does_not_reach_across_sources():
    found = verdicts("names", "It was Samuel Oduya.", "We met Samuel", "Oduya was not there.")
    assert found == [("Samuel Oduya", "not_found")]


def test_a_common_name_is_found_among_many_like_it():
    source = "Marlow Falls, Marlowe Springs. " * 500 + "Marlow Springs."
    assert verdicts("names", "It is in Marlow Springs.", source) == [("Marlow Springs", "found")]


@SEEDED
@given(TEXTS, TEXTS, TEXTS)
def test_a_copied_paragraph_never_fails(before, copied, after):
    found = findings("names", copied, f"Note\n\n{before}\n\n{copied}\n\n{after}")
    assert [each.text for each in found if each.status == "failed"] == []


@SEEDED
@given(TEXTS | st.text(), st.sampled_from([english.SOURCE, japanese.SOURCE]))
def test_spans_slice_to_the_name(draft, source):
    for each in findings("names", draft, source):
        units = draft.encode("utf-16-le")[2 * each.span.start_utf16 : 2 * each.span.end_utf16]
        assert draft[each.span.start : each.span.end] == units.decode("utf-16-le") == each.text
        assert each.text.strip()
