"""RTF, ODT, DOC and MSG. LibreOffice saved the `release` samples from `release.fodt`."""

from pathlib import Path

import pytest

from recipe_engine.sources.appearance import HIDDEN, STRUCK
from recipe_engine.sources.reading import read_file
from tests.sources.files import read

SAMPLES = Path(__file__).parent / "samples"
PLAIN = {
    "Embargoed until 3 May",
    "The fare is 450 yen.",
    "We will hire 120¹ people.",
    "Town | Dead | Injured",
    "Quay |  | 14",
    "Full time.",
    "Call 555 0100",
}


def lines(source):
    return set(filter(None, map(str.strip, source.text.splitlines())))


@pytest.mark.parametrize("kind", ["rtf", "odt"])
def test_a_document_reads_as_it_looks(kind):
    source = read_file(SAMPLES / f"release.{kind}")
    assert source.kind == kind
    assert lines(source) == PLAIN | {"The dose is 40 μg.", "髙橋市長は①を発表した。"}
    assert {HIDDEN, STRUCK} < set(source.warnings)


def test_an_old_word_file_is_read():
    source = read_file(SAMPLES / "plain.doc")
    assert (source.kind, lines(source)) == ("doc", PLAIN)
    assert set(source.warnings) == {HIDDEN, STRUCK}
    assert not any(passage.machine for passage in source.passages)


def test_an_old_word_file_that_may_be_misread_is_no_proof():
    source = read_file(SAMPLES / "release.doc")
    assert all(passage.machine == "read" for passage in source.passages)
    assert source.warnings[-1].endswith("may be misread. Save it as DOCX.")


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("\\f1 \\'83A\\'95\r\n\\'5c", "ア表"),
        (r"\u-10174?\u-8265? \{a\}", "𠮷 {a}"),
        (r"560{\up8 3} homes{\*\unknown no}{\pict\bin2 }}}", "560³ homes"),
        (r'40 {\field{\*\fldinst SYMBOL 109 \\f "Symbol"}{\fldrslt m}}g', "40 μg"),
        (r"{\field{\*\fldinst HYPERLINK x}{\fldrslt Our site}}", "Our site"),
    ],
)
def test_rtf_as_word_writes_it(body, text):
    fonts = r"{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset128 MS Mincho;}}"
    assert read(rf"{{\rtf1\ansi\deff0{fonts}{body}}}", "a.doc").text == text


def test_an_outlook_message_is_read_with_all_that_it_holds():
    source = read_file(SAMPLES / "mail.msg")
    assert [passage.text for passage in source.passages] == [
        'Subject: 運賃の改定\nFrom: "Ann Lee" <ann@example.org>\nTo: News desk',
        "The adult fare is now 450 yen.",
        *("Attachment: 運賃.csv", "Adult | 450"),
        *("Attached mail", "Subject: Earlier", "Nothing is decided."),
    ]
    assert source.warnings == (STRUCK,)
