"""Only what lies behind a text decides whether it is seen, not a logo or a fill elsewhere."""

import io

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import Color, Font, PatternFill
from openpyxl.worksheet.table import Table

from recipe_engine.sources.appearance import HIDDEN
from tests.sources.files import docx, paragraph, read, run, zipped


def assert_seen(source, is_seen):
    assert "Fares" in source.text
    assert ("9917" in source.text, HIDDEN in source.warnings) == (is_seen, not is_seen)


def inked(colour="FFFFFF", more=""):
    return paragraph(run("9917", f'<w:color w:val="{colour}"/>{more}'))


def shaded(fill):
    return f'<w:shd w:val="clear" w:fill="{fill}"/>'


def table(cell="", own=""):
    row = f"<w:tr><w:tc><w:tcPr>{cell}</w:tcPr>{inked()}</w:tc></w:tr>"
    return f"<w:tbl><w:tblPr>{own}</w:tblPr>{row}</w:tbl>"


def shape(centimetres, wrap="wrapNone"):
    return paragraph(
        "<w:r><w:anchor><w:positionV><w:posOffset>0</w:posOffset></w:positionV>"
        f'<w:extent cy="{centimetres * 360000}"/><w:{wrap}/></w:anchor></w:r>'
    )


HEADED = '<w:sectPr><w:headerReference r:id="header"/></w:sectPr>'
STYLED = '<w:tblStyle w:val="Grid"/>'


def table_style(fill):
    return {"styles": f'<w:style w:styleId="Grid"><w:tcPr>{shaded(fill)}</w:tcPr></w:style>'}


@pytest.mark.parametrize(
    ("body", "parts", "is_seen"),
    [
        (inked("FEFEFE"), {}, False),
        (inked(more=shaded("FFFFFF")), {}, False),
        (inked(more=shaded("auto")), {}, False),
        (inked("000000", '<w:highlight w:val="black"/>'), {}, False),
        (inked("000080", shaded("000080")), {}, False),
        (table(), {}, False),
        (table(own=STYLED), table_style("auto"), False),
        (shape(2, "wrapSquare") + inked(), {}, False),
        (shape(2) + paragraph("Text") * 9 + inked(), {}, False),
        (inked() + HEADED, {"header": shape(2)}, False),
        (inked(more='<w:highlight w:val="blue"/>'), {}, True),
        (inked(more='<w:shd w:val="pct75" w:fill="FFFFFF"/>'), {}, True),
        (table(shaded("000080")), {}, True),
        (table(own=shaded("000080")), {}, True),
        (table(own=STYLED), table_style("000080"), True),
        (shape(2) + inked(), {}, True),
        (shape(20) + paragraph("Text") * 9 + inked(), {}, True),
        (inked() + HEADED, {"header": shape(29)}, True),
        (HEADED, {"header": shape(2) + inked()}, True),
        (paragraph(f"<w:r><w:txbxContent>{inked()}</w:txbxContent></w:r>"), {}, True),
    ],
    ids=lambda value: value if isinstance(value, bool) else "",
)
def test_in_word(body, parts, is_seen):
    assert_seen(read(docx(paragraph("Fares") + body, **parts), "a.docx"), is_seen)


def header_shape(twips):
    return rf"{{\header{{\shp{{\*\shpinst\shptop0\shpbottom{twips}\shpfhdr1\shpwr3}}}}}}"


@pytest.mark.parametrize(
    ("body", "is_seen"),
    [
        (r"{\highlight1 Old}\cf2 9917", False),
        (r"\cbpat1 Old\par\pard\cf2 9917", False),
        (r"\highlight1\cf1 9917", False),
        (r"\trowd\clcbpat1\intbl Old\cell\row\trowd\intbl\cf2 9917\cell\row", False),
        (header_shape(900) + r"\cf2 9917", False),
        (header_shape(9000) + r"\cf2 9917", True),
        (r"\cbpat1\plain\cf2 9917", True),
        (r"\shading7500\cf2 9917", True),
        (r"\trowd\clcbpat1\pard\intbl\cf2 9917\cell\row", True),
        (r"{\shp{\*\shpinst{\shptxt\cf2 9917}}}", True),
    ],
)
def test_in_rtf(body, is_seen):
    colours = r"{\colortbl;\red0\green0\blue0;\red255\green255\blue255;}"
    assert_seen(read(rf"{{\rtf1{colours}Fares\par{body}}}", "a.rtf"), is_seen)


WHITE_SPAN = '<span style-name="White">9917</span>'


@pytest.mark.parametrize(
    ("body", "page", "is_seen"),
    [
        (f'<p style-name="Navy">Old</p><p>{WHITE_SPAN}</p>', "", False),
        (f'<p><frame anchor-type="as-char"><image/></frame>{WHITE_SPAN}</p>', "", False),
        (f'<p><frame anchor-type="char"><image/></frame>{WHITE_SPAN}</p>', "", True),
        (f'<p style-name="Navy">{WHITE_SPAN}</p>', "", True),
        ('<p style-name="White"><span style-name="Black">9917</span></p>', "", True),
        (f"<p>{WHITE_SPAN}</p>", 'fill="solid" fill-color="#000080"', True),
    ],
)
def test_in_opendocument(body, page, is_seen):
    styles = (
        '<style name="White"><text-properties color="#ffffff"/></style>'
        '<style name="Black"><text-properties color="#000000"/></style>'
        '<style name="Navy"><paragraph-properties background-color="#000080"/></style>'
    )
    parts = {
        "mimetype": "opendocument.text",
        "styles.xml": f"<a><page-layout-properties {page}/></a>",
        "content.xml": f"<a>{styles}<body><p>Fares</p>{body}</body></a>",
    }
    assert_seen(read(zipped(parts), "a.odt"), is_seen)


NAVY = PatternFill("solid", "000080")


def ruled(area):
    return lambda sheet: sheet.conditional_formatting.add(area, CellIsRule(">", ["0"], fill=NAVY))


def changed(**settings):
    return lambda sheet: [setattr(sheet["B2"], *each) for each in settings.items()]


@pytest.mark.parametrize(
    ("change", "is_seen"),
    [
        (ruled("A1:A9"), False),
        (lambda sheet: sheet.add_table(Table(displayName="T", ref="A1:A2")), False),
        (changed(fill=PatternFill("solid", "FFFFFF")), False),
        (changed(fill=NAVY, font=Font(color="000080")), False),
        (changed(value=CellRichText(TextBlock(InlineFont(color="FFFFFF"), "9917"))), False),
        (changed(value=CellRichText(TextBlock(InlineFont(color="000080"), "9917"))), True),
        (changed(font=Font(color=Color(theme=0, tint=0.4))), False),
        (changed(font=Font(color=Color(theme=0, tint=-0.5))), True),
        (changed(number_format="[Red]0"), True),
        (ruled("A1 B2:C3"), True),
        (lambda sheet: sheet.add_table(Table(displayName="T", ref="A1:B2")), True),
    ],
)
def test_in_a_sheet(change, is_seen):
    book = Workbook()
    book.active.append(["Fares", "Price"])
    book.active.append(["Quay", 9917])
    book.active["B2"].font = Font(color="FFFFFF")
    change(book.active)
    book.save(content := io.BytesIO())
    assert_seen(read(content.getvalue(), "a.xlsx"), is_seen)
