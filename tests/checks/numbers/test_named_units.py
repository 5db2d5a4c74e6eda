import pytest

from tests.checks.judging import findings, verdicts

TABLE = "Item | 2025 | 2026\nQuay | 400 | 412"


@pytest.mark.parametrize(
    "said", ["£412", "412%", "412 per cent", "412円", "412 pounds", "about $410", "£812 in all"]
)
def test_a_unit_that_the_source_does_not_name_is_unverified(said):
    [finding] = findings("numbers", f"Quay had {said}.", TABLE, "Elsewhere it is £3, or 7%.")
    assert (finding.status, finding.verdict) == ("skipped", "unverified")
    assert "412" in finding.evidence.passage


@pytest.mark.parametrize(
    ("said", "more", "verdict"),
    [
        ("412 people", "", "exact"),
        ("412", "", "exact"),
        ("a rise of 3%", "", "derived"),
        ("£412", "All sums are in pounds.", "exact"),
        ("412%", "All are per cent.", "exact"),
        ("$412", "All are per cent.", "unverified"),
        ("£412", "All sums are in dollars. See p. 9.", "unverified"),
    ],
)
def test_it_may_be_named_anywhere_in_that_source(said, more, verdict):
    [(_, found)] = verdicts("numbers", f"Quay had {said}.", f"{TABLE}\n\n{more}")
    assert found == verdict


def test_another_source_may_give_the_figure_with_its_unit():
    assert verdicts("numbers", "It took £412.", TABLE, "Takings were 412 pounds.") == [
        ("£412", "exact")
    ]
