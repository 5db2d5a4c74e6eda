import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from recipe_engine.checks.document.figures.numerals import numerals

SPELLINGS = {
    1_200_000: "1,200,000|1.2 million|1.2-million|1.2mn|120万|120 万|百二十万|1,200千|一二〇万"
    "|one point two million|one million two hundred thousand",
    120_000_000: "1億2000万|1億2,000万|1.2億|一億二千万|1億 2000万|120百万|120 百万",
    24_000: "2万4千|2万4000|二万四千|twenty-four thousand|二四、〇〇〇",
    2027: "2027|二〇二七|二千二十七|twenty twenty-seven|two thousand and twenty-seven",
    840_000: "eight hundred and forty thousand",
    250_000: "a quarter of a million|two hundred fifty thousand",
    500_000: "half a million|a half-million",
    25: "twenty-five|Twenty five|twenty-\nfive|twenty-fifth|25th|二十五",
    20: "twentieth|二十",
    12: "a dozen|twelfth|十二",
    6: "half a dozen|sixth",
    2.5: "two and a half|2½|2 1/2|二・五|two point five|2 and a half",
    3.25: "three point two five|three point twenty-five|three and a quarter",
    0.75: "three-quarters|4分の3|四分の三|¾|.75",
    0.5: "half|one half",
    1800: "千八百|eighteen hundred|1千800",
    10**7: "千万|一千万|1千万|ten million",
}


@pytest.mark.parametrize(
    ("spelling", "value"),
    [(each, value) for value, some in SPELLINGS.items() for each in some.split("|")],
)
def test_a_spelling_is_one_numeral(spelling, value):
    assert list(numerals(spelling)) == [(0, len(spelling), value)]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("£1.2m and 1.2m", [1_200_000, 1.2]),
        ("between two hundred and three hundred", [200, 300]),
        ("one million and two million", [10**6, 2 * 10**6]),
        ("someone often attends", []),
        ("3万 2027年", [30_000, 2027]),
        ("1,2,3", [1, 2, 3]),
        ("3 千葉", [3, 1000]),
    ],
)
def test_neighbours_stay_apart(text, values):
    assert [float(each.value) for each in numerals(text)] == values


PIECES = [
    *"019.,/・、 -\n〇二十百千万億½$m",
    "分の",
    "one",
    "twenty",
    " point ",
    "half",
    " million",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_can_be_read(text):
    assert all(each.start < each.end and each.value >= 0 for each in numerals(text))
