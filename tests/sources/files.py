"""Builds small files of each kind, and reads them. All words in these tests are model-written."""

import io
import struct
import zipfile

import pytest

from recipe_engine.benchmark.speed.samples import pdf_file
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.sources.reading import read_bytes

OFFICE = "http://schemas.openxmlformats.org"
NAMESPACES = (
    f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:a="{OFFICE}/drawingml/2006/main" '
    f'xmlns:p="{OFFICE}/presentationml/2006/main" xmlns:c="{OFFICE}/drawingml/2006/chart" '
    f'xmlns:r="{OFFICE}/officeDocument/2006/relationships" '
    f'xmlns:m="{OFFICE}/officeDocument/2006/math" xmlns:mc="{OFFICE}/markup-compatibility/2006"'
)


def read(content, name):
    return read_bytes(content.encode() if isinstance(content, str) else content, name)


def refusal(content, name):
    with pytest.raises(RecipeEngineError) as caught:
        read(content, name)
    return caught.value


def zipped(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in parts.items():
            # A ZipInfo has a fixed date, so the same parts give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    return buffer.getvalue()


def xml(tag, inner, attributes=""):
    return f"<{tag} {NAMESPACES} {attributes}>{inner}</{tag}>"


def links(**targets):
    """Relationships by id. An id without its digits is the relationship's kind."""
    entries = (
        f'<Relationship Id="{key}" Type="{OFFICE}/{key.rstrip("0123456789")}" Target="{target}"/>'
        for key, target in targets.items()
    )
    return xml("Relationships", "".join(entries))


def office(main, content, parts):
    return zipped({"_rels/.rels": links(officeDocument=main), main: content, **parts})


def docx(body, extra=None, **parts):
    """`parts` gives the inside of each further part, by its kind."""
    return office(
        "word/document.xml",
        xml("w:document", f"<w:body>{body}</w:body>"),
        {
            "word/_rels/document.xml.rels": links(**{kind: f"{kind}.xml" for kind in parts}),
            **{f"word/{kind}.xml": xml("w:part", inner) for kind, inner in parts.items()},
            **(extra or {}),
        },
    )


def run(text, settings=""):
    return f"<w:r><w:rPr>{settings}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(*pieces):
    inner = "".join(piece if piece.startswith("<") else run(piece) for piece in pieces)
    return f"<w:p>{inner}</w:p>"


def pptx(*slides, extra=None):
    """Slides are stored in reverse, as their order is that of the presentation's list."""
    names = {f"slide{n}": f"slides/{len(slides) + 1 - n}.xml" for n in range(1, len(slides) + 1)}
    entries = "".join(f'<p:sldId id="256" r:id="{key}"/>' for key in names)
    return office(
        "ppt/presentation.xml",
        xml("p:presentation", f"<p:sldIdLst>{entries}</p:sldIdLst>"),
        {
            "ppt/_rels/presentation.xml.rels": links(**names),
            **{f"ppt/{name}": each for name, each in zip(names.values(), slides, strict=True)},
            **(extra or {}),
        },
    )


def slide(*shapes, attributes=""):
    return xml("p:sld", f"<p:cSld><p:spTree>{''.join(shapes)}</p:spTree></p:cSld>", attributes)


def shape(text, role="body"):
    return (
        f'<p:sp><p:nvSpPr><p:nvPr><p:ph type="{role}"/></p:nvPr></p:nvSpPr>'
        f"<p:txBody><a:p><a:r><a:t>{text}</a:t></a:r></a:p></p:txBody></p:sp>"
    )


def xlsx(rows, extra=None):
    """A workbook from XML, for what openpyxl does not write."""
    return office(
        "xl/workbook.xml",
        xml("workbook", '<sheets><sheet name="Data" r:id="worksheet"/></sheets>'),
        {
            "xl/_rels/workbook.xml.rels": links(worksheet="sheet.xml", sharedStrings="strings.xml"),
            "xl/sheet.xml": xml("worksheet", f"<sheetData>{rows}</sheetData>"),
            **(extra or {}),
        },
    )


def compound(name, content=b""):
    """The container of old Office files, holding one stream."""
    end, free = 0xFFFFFFFE, 0xFFFFFFFF
    content = content.ljust(4096, b"\0")  # A shorter stream would need a table of its own.
    assert len(content) == 4096

    def entry(title, kind, child, start, size):
        label = f"{title}\0".encode("utf-16-le")
        fields = (label, len(label), kind, 1, free, free, child, start, size)
        return struct.pack("<64sHBB3I36xIQ", *fields)

    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H6x10I", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, end, 0, end, 0, 0
    )
    sectors = struct.pack("<10I", 0xFFFFFFFD, end, *range(3, 10), end)
    directory = entry("Root Entry", 5, 1, end, 0) + entry(name, 2, free, 2, 4096)
    tables = header.ljust(512, b"\xff") + sectors.ljust(512, b"\xff")
    return tables + directory.ljust(512, b"\0") + content


def record(kind, body=b""):
    return struct.pack("<HH", kind, len(body)) + body


def xls(cells, *, formats=None, workbook_records=b"", sheet_records=b""):
    """One sheet with one row. A cell is text, or a number and its format's number."""

    def string(text, length="H"):
        return struct.pack(f"<{length}B", len(text), 1) + text.encode("utf-16-le")

    def opening(kind):
        return record(0x809, struct.pack("<HHHH8x", 0x600, kind, 1, 1997))

    book = opening(5) + workbook_records
    for number, code in (formats or {}).items():
        book += record(0x41E, struct.pack("<H", number) + string(code))
    sheet = opening(0x10)
    for column, cell in enumerate(cells):
        address = struct.pack("<3H", 0, column, column)
        is_text = isinstance(cell, str)
        book += record(0xE0, struct.pack("<3H14x", 0, 0 if is_text else cell[1], 0xFFF5))
        value = string(cell) if is_text else struct.pack("<d", cell[0])
        sheet += record(0x204 if is_text else 0x203, address + value)
    name = b"\0\0" + string("予算", "B")
    book += record(0x85, struct.pack("<I", len(book) + len(name) + 12) + name) + record(0x0A)
    return compound("Workbook", book + sheet + sheet_records + record(0x0A))


PICTURE = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q "


def pdf_stream(content, entries=""):
    return f"<< {entries} /Length {len(content)} >>\nstream\n{content}\nendstream"


def pdf(*pages, annotations="", extra=()):
    """Pages from their drawing commands. /L is a Latin font, /H and /V Japanese ones.

    `extra` objects are numbered from 4.
    """
    japanese = (
        "<< /Type /Font /Subtype /Type0 /BaseFont /Ryumin-Light /Encoding /UniJIS-UCS2-%s "
        "/DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /Ryumin-Light "
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >> "
        "/FontDescriptor << /Flags 6 /FontBBox [0 -120 1000 880] >> >>] >>"
    )
    fonts = "/L << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>"
    for name in "HV":
        if any(f"/{name} " in page.replace(PICTURE, "") for page in pages):
            fonts += f" /{name} {japanese % name}"
    first = 4 + len(extra)
    kids = " ".join(f"{first + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Count {len(pages)} /Kids [{kids}] >>",
        f"<< /Font << {fonts} >> >>",
        *extra,
    ]
    for content in pages:
        page = (
            "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources 3 0 R "
            f"/Contents {len(objects) + 2} 0 R /Annots [{annotations}] >>"
        )
        objects += [page, pdf_stream(content)]
    return pdf_file([each.encode() for each in objects])


def lines(*texts, x=50):
    shown = " ".join(f"({text}) '" for text in texts)
    return f"BT /L 12 Tf 14 TL {x} 750 Td {shown} ET "
