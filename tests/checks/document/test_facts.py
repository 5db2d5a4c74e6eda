import pytest

from recipe_engine.sources.source import Passage, Source
from tests.checks.judging import findings


def failed(draft, source, *facts):
    given = [Source(name="Word", kind="fact", passages=(Passage(text=each),)) for each in facts]
    found = findings("numbers", draft, source, *given)
    assert {each.message for each in found if each.status != "passed"} <= {
        "The editor's word replaces this figure."
    }
    return [each.text for each in found if each.status == "failed"]


@pytest.mark.parametrize(
    ("source", "fact", "wrong", "right"),
    [
        ("The fare is £4.20.", "The fare is £4.30, not £4.20", "£4.20", "£4.30"),
        ("Fare | £\nAdult | 4.20", "It is £4.30 instead of £4.20.", "£4.20", "£4.30"),
        ("It cost £4,200,000.", "It cost £5m, not £4.2m.", "£4.2m", "£5m"),
        ("It has 180 seats. All 180 are new.", "It has 240 seats, not 180.", "180", "240"),
        ("It takes 25 minutes.", "It takes 40 minutes, not 25.", "25 minutes", "40 minutes"),
        ("It sails on May 14, 2027.", "It sails on 15 May, not 14 May.", "14 May", "15 May"),
        ("It sails on 14 May 2026.", "It sails in 2027, not 2026.", "2026", "14 May"),
        ("The fare is £4.20 for 2 hours.", "£4.20 is wrong.", "£4.20", "2 hours"),
        ("It has 12 crew and costs £12.", "It has 14 crew, not 12 crew.", "12", "£12"),
        ("運賃は420円です。", "運賃は420円ではなく430円。", "420円", "430円"),
    ],
)
def test_the_figure_that_a_fact_replaces_is_no_evidence(source, fact, wrong, right):
    assert failed(f"They said {wrong}.", source, fact) == [wrong]
    assert failed(f"They said {right}.", source, fact) == []


def test_the_latest_fact_stands():
    facts = ("It is £4.30, not £4.20.", "It is £4.20 after all, not £4.30.")
    assert failed("It is £4.20. It is £4.30.", "The fare is £4.20.", *facts) == ["£4.30"]


def test_only_a_fact_that_denies_a_figure_withholds_it():
    assert failed("It is £4.20.", "It is £4.20. Others pay £5, not £4.20.") == []
    assert failed("420円です。", "運賃は420円。", "資料に420円とあるのは正しい。") == []
