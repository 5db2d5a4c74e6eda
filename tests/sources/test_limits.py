"""Each file is past a real limit. Read in full, most would take minutes or gigabytes."""

import io
import zipfile
import zlib

import pytest

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.sources.limits import MAX_FILE_BYTES
from recipe_engine.sources.reading import read_file, read_text
from tests.sources import files
from tests.sources.files import docx, paragraph, refusal, xlsx, xml


def zip_bomb():
    buffer = io.BytesIO(files.zipped({"_rels/.rels": files.links(officeDocument="word/a.xml")}))
    with (
        zipfile.ZipFile(buffer, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("word/a.xml", "w") as part,
    ):
        for _ in range(201):
            part.write(bytes(2**20))
    return buffer.getvalue()


def pdf_bomb(entries=""):
    """A readable page, and streams that unpack to 201 MB."""
    packed = zlib.compress(bytes(2**20))
    stream = f"9 0 obj <<{entries} /Filter /FlateDecode>> stream\n".encode() + packed
    page = files.pdf(files.lines("Fares rise"))
    return page.replace(b"trailer", (stream + b"\nendstream endobj\n") * 201 + b"trailer")


def one_string_in_many_cells():
    strings = xml("sst", f"<si><t>{'x' * 30_000}</t></si>")
    return xlsx('<row><c t="s"><v>0</v></c></row>' * 1000, {"xl/strings.xml": strings})


def cells_far_apart():
    """Few cells, but each of the short rows is written out to the width of the first."""
    wide, short = "<c><v>1</v></c>" * 5000, '<row><c r="XFD1"><v>1</v></c></row>'
    return xlsx(f"<row>{wide}</row>{short * 1001}")


PAST_A_LIMIT = {
    "large.txt": (lambda: bytes(MAX_FILE_BYTES + 1), "100 MB for a file"),
    "bomb.docx": (zip_bomb, "200 MB unpacked"),
    "bomb.pdf": (pdf_bomb, "200 MB unpacked"),
    "tags.docx": (lambda: docx("<a/>" * 10_000_001), "10,000,000 XML tags"),
    "tags.html": (lambda: "<p>" * 1_000_001, "1,000,000 HTML tags"),
    "string.xlsx": (one_string_in_many_cells, "20,000,000 characters"),
    "pages.pdf": (lambda: files.pdf(*[""] * 5001), "5,000 pages"),
    "slides.pptx": (lambda: files.pptx(*[""] * 5001), "5,000 pages, slides"),
    "cells.csv": (lambda: ("1," * 999 + "1\n") * 5001, "5,000,000 cells"),
    "cells.xlsx": (cells_far_apart, "5,000,000 cells"),
    "cues.srt": (lambda: "0:01 --> 0:02\nYes\n" * 200_001, "200,000 captions"),
    "deep.eml": (lambda: "Content-Type: message/rfc822\n\n" * 22, "20 levels"),
    "parts.eml": (
        lambda: "Content-Type: multipart/mixed; boundary=b\n\n" + "--b\n\nYes\n" * 1001,
        "1,000 parts",
    ),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_refusal_names_the_limit(name):
    build, limit = PAST_A_LIMIT[name]
    error = refusal(build(), name)
    assert error.code == "source_too_large"
    assert limit in error.message


def test_the_pictures_in_a_pdf_do_not_count_as_unpacked():
    assert files.read(pdf_bomb("/Subtype /Image"), "a.pdf").text == "Fares rise"


def test_a_large_file_is_refused_by_its_size(tmp_path):
    path = tmp_path / "large.pdf"
    with path.open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(RecipeEngineError, match="100 MB for a file"):
        read_file(path)


@pytest.mark.parametrize("name", ["interview.wav", "kit.rar"])
def test_a_large_file_of_a_kind_that_is_not_read_is_not_told_to_split(tmp_path, name):
    with (tmp_path / name).open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(RecipeEngineError, match=r"which cannot be read|is transcribed"):
        read_file(tmp_path / name)


def test_a_long_paste_is_refused():
    with pytest.raises(RecipeEngineError, match="20,000,000 characters"):
        read_text("x" * 20_000_001)


def test_a_part_that_understates_its_size_is_not_unpacked():
    data = bytearray(docx(paragraph("x" * 1_000_000)))
    size_field = data.rindex(b"word/document.xml", 0, data.rindex(b"word/_rels")) - 22
    data[size_field : size_field + 4] = (100).to_bytes(4, "little")
    assert refusal(bytes(data), "a.docx").code == "source_unreadable"


def test_xml_entities_are_refused():
    content = '<!DOCTYPE d [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>' + xml("d", paragraph("&b;"))
    assert "entities" in refusal(files.office("word/a.xml", content, {}), "a.docx").message


def test_html_nested_too_deeply_is_refused_rather_than_cut():
    assert "nested too deeply" in refusal("One" + "<div>" * 5000 + "Two", "a.html").message
