import pytest

from tests.checks.judging import findings, verdicts

TALK = """\
Q: How is trade?
LEE: We have 12 shops. Off the record, Colin Stroud wants 7 of them shut by the spring. Back on now.
Q: And staff?
LEE: We lost 40 people. Sorry, no, it was 14."""
TALK_JA = "記者：経営は。\n森：客は増えました。ここだけの話、去年は廃業届まで書いたんです。"


@pytest.mark.parametrize(
    ("check", "draft", "text", "told"),
    [
        ("numbers", "It may shut 7 shops.", "7", "off the record"),
        ("numbers", "It lost 40 people.", "40", "corrected this to “14”"),
        ("names", "The landlord is Colin Stroud.", "Colin Stroud", "off the record"),
        ("quotes", '"Shut by the spring," Lee said.', "Shut by the spring", "off the record"),
        ("quotes", "He wants 7 of them shut by the spring.", "wants 7 of them", "off the record"),
        ("quotes", "昨年は廃業届まで書いたという。", "廃業届まで書いた", "off the record"),
    ],
)
def test_withheld_words_fail(check, draft, text, told):
    [finding] = findings(check, draft, TALK, TALK_JA)
    assert (finding.status, finding.verdict) == ("failed", "off_record")
    assert text in finding.text
    assert told in finding.message
    assert text.lower() in finding.evidence.passage.lower()


def test_the_passage_of_a_passed_finding_hides_them():
    [finding] = findings("numbers", "It has 14 homes.", "We count 40, sorry, 14 homes.")
    passage, span = finding.evidence.passage, finding.evidence.span
    assert passage == "We count […], sorry, 14 homes."
    assert passage[span.start : span.end].startswith("14")


def test_what_is_also_on_the_record_passes():
    release = "Colin Stroud wants 7 of them shut by the spring."
    for check in ("numbers", "names", "quotes"):
        assert all(each.status == "passed" for each in findings(check, release, TALK, release))


def test_an_embargo_says_when_it_ends():
    source = "EMBARGOED UNTIL 14 May 2027\n\nThe pool has 12 staff."
    [finding] = findings("numbers", "It has 12 staff.", source)
    assert finding.message == "This is embargoed until 14 May 2027."
    draft = '"The pool has 12 staff," it said.'
    assert [verdict for _, verdict in verdicts("quotes", draft, source)] == ["off_record"]


def test_a_transcript_may_keep_what_it_marks():
    draft = "[off the record] He wants 7 shut. [back on the record] He wants 7 shut."
    assert verdicts("numbers", draft, TALK) == [("7", "marked_off_record"), ("7", "off_record")]


@pytest.mark.parametrize("sources", [[TALK], []])
def test_a_note_is_no_evidence(sources):
    [finding] = findings("numbers", "It sold 7,391.", *sources, notes=["Remove 7,391."])
    assert (finding.status, finding.verdict) == ("skipped", "from_note")
    assert (finding.evidence.source, finding.evidence.passage) == ("Note 1", "Remove 7,391.")


def test_a_note_excuses_neither_withheld_words_nor_the_wrong_speaker():
    assert verdicts("numbers", "It lost 40.", TALK, notes=["Say 40."]) == [("40", "off_record")]
    source = "Ann Lee: We will build it here.\nTom Orr: We will never pay."
    draft = '"We will never pay," said Ann Lee.'
    [finding] = findings("quotes", draft, source, notes=['Use "We will never pay".'])
    assert finding.verdict == "wrong_speaker"
