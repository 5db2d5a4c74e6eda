import pytest
from hypothesis import given
from hypothesis import strategies as st

from recipe_engine.common.errors import RecipeEngineError
from tests.sources import files
from tests.sources.files import compound, read, refusal, zipped

SAMPLES = {
    "pdf": files.pdf(files.lines("Fares rise")),
    "docx": files.docx(files.paragraph("Fares rise")),
    "pptx": files.pptx(files.slide(files.shape("Fares rise"))),
    "xlsx": files.xlsx('<row><c t="str"><v>Fares rise</v></c></row>'),
    "xls": files.xls(["Fares rise", (0.5, 9)]),
    "html": b"<!DOCTYPE html><table><tr><td>Fares rise</td></tr></table>",
    "vtt": b"WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ann>Fares rise",
    "srt": b"1\n00:00:01,000 --> 00:00:02,000\nFares rise",
    "eml": b"Subject: =?utf-8?q?News?=\nMIME-Version: 1.0\n\nFares rise",
    "rtf": rb"{\rtf1 Fares rise}",
    "odt": zipped(
        {"mimetype": "opendocument.text", "content.xml": "<a><body>Fares rise</body></a>"}
    ),
    "sbv": b"0:00:01.000,0:00:02.000\nFares rise",
    "text": b"Fares rise, says a %PDF-1.4 file",
}


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_file_with_no_extension_is_known_by_its_content(kind):
    source = read(SAMPLES[kind], "download")
    assert source.kind == kind
    assert "Fares rise" in source.text


def test_content_wins_over_a_wrong_extension():
    assert read(SAMPLES["docx"], "release.pdf").kind == "docx"


REFUSED = {
    "talk.mp3": (b"\xff\xfb\x90\x64", "source_unsupported", "is a recording"),
    "recording": (b"RIFF\x24\0\0\0WAVEfmt ", "source_unsupported", "is a recording"),
    "clip.txt": (b"\0\0\0\x20ftypM4A ", "source_unsupported", "is a recording"),
    "old.ppt": (compound("PowerPoint Document"), "source_unsupported", "Save it as PPTX"),
    "old.doc": (compound("WordDocument"), "source_unreadable", "damaged"),
    "cut.rtf": (b"{\\rtf1 {Fares}", "source_unreadable", "damaged"),
    "sums.ods": (zipped({"mimetype": "sheet"}), "source_unsupported", "ODS"),
    "kit.zip": (zipped({"a.txt": "Fares"}), "source_unsupported", "Unpack it"),
    "data.bin": (b"\1\0\0\0\2", "source_unsupported", "binary file"),
    "locked.docx": (compound("EncryptedPackage"), "source_password", "without the password"),
    "cut.docx": (SAMPLES["docx"][:200], "source_unreadable", "Download it again"),
    "login.pdf": (b"<html>Sign in</html>", "source_unreadable", "not the PDF"),
    "empty.pdf": (b"", "source_empty", "holds no text"),
    "blank.txt": (b" \r\n", "source_empty", "holds no text"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(name):
    data, code, words = REFUSED[name]
    error = refusal(data, name)
    assert error.code == code
    assert error.message.startswith(name)
    assert words in error.message


@pytest.mark.parametrize("kind", [*SAMPLES, "csv"])
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), st.binary(max_size=9)), max_size=4))
def test_damaged_bytes_give_a_source_or_a_refusal(kind, edits):
    data = bytearray(SAMPLES.get(kind, b'Ward,Note\nHarbour,"Late, but open"\n'))
    for position, length, replacement in edits:
        start = int(position * len(data))
        data[start : start + length] = replacement
    try:
        source = read(bytes(data), f"a.{kind}")
    except RecipeEngineError as error:
        outcome = error.code
    else:
        outcome = "read" if source.text.strip() and source.model_dump_json() else "blank"
    assert outcome == "read" or outcome.startswith("source_")
