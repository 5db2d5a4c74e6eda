"""What a person does not see as live text is never read as such, in any kind of file."""

import io
import struct
from datetime import date
from email.message import EmailMessage

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font, PatternFill

from recipe_engine.sources.appearance import HIDDEN, STRUCK
from tests.sources import files
from tests.sources.files import docx, links, paragraph, pptx, read, run, slide, xml


def page(body, css=""):
    return f"<html><head><style>{css}</style></head><body><p>{body}</p></body></html>"


@pytest.mark.parametrize(
    ("attributes", "css", "warning"),
    [
        ("hidden", "", HIDDEN),
        ("class=old", "p > .old { DISPLAY: None }", HIDDEN),
        ("class=old style=display:inline", ".old{display:none!important}", HIDDEN),
        ("id=old", "@media screen and (min-width:9px){#old{visibility:hidden}}", HIDDEN),
        ("style=opacity:0", "", HIDDEN),
        ("style=font-size:0px", "", HIDDEN),
        ("style=color:white", "", HIDDEN),
        ("style='color:#123;background:#112233'", "", HIDDEN),
        ("style=position:absolute;left:-9999px", "", HIDDEN),
        ("class=old", ".old{text-decoration:red line-through}", STRUCK),
    ],
)
def test_styles_take_text_off_a_page(attributes, css, warning):
    source = read(page(f"It has <span {attributes}><b>9</b>0</span>80 seats.", css), "a.html")
    assert (source.text, source.warnings) == ("It has 80 seats.", (warning,))


@pytest.mark.parametrize(
    "css",
    [
        "@media print{b{display:none}}",
        "@media (max-width:600px){b{display:none}}",
        "b::after,b:hover,b:nonsense{display:none}",
        "b{display:none} p b{display:inline}",
        "body{display:none}",
        "p{font-size:0} b{font-size:14px}",
        "p{background:url(a.png)} b{color:white}",
        "p{background:navy} b{color:white}",
        "b{vertical-align:top}",
    ],
)
def test_other_styles_leave_it(css):
    source = read(page("<b>80 seats</b>", css), "a.html")
    assert (source.text, source.warnings) == ("80 seats", ())


@pytest.mark.parametrize(
    "style",
    ["vertical-align:super", "position:relative;top:-.5em", "vertical-align:top;font-size:70%"],
)
def test_a_mark_that_a_style_raises_joins_no_figure(style):
    assert read(page(f"560<span style='{style}'>3</span> jobs"), "a.html").text == "560³ jobs"


def test_a_symbol_font_on_a_page():
    assert read(page("40 <font face=Symbol>m</font>g"), "a.html").text == "40 μg"


def test_a_mails_plain_version_does_not_bring_back_what_is_struck_out():
    message = EmailMessage()
    message.set_content("The fare is 500 450 yen.")
    message.add_alternative("<p>The fare is <s>500</s> 450 yen.</p>", subtype="html")
    assert read(bytes(message), "a.eml").text == "The fare is 450 yen."


@pytest.mark.parametrize(
    ("settings", "text"),
    [
        ('<w:position w:val="8"/>', "560³"),
        ('<w:position w:val="1"/>', "5603"),
        ('<w:color w:val="ffffff"/>', "560"),
        ('<w:color w:val="ffffff"/><w:shd w:fill="000000"/>', "5603"),
        ('<w:sz w:val="2"/>', "560"),
    ],
)
def test_a_word_run_as_it_looks(settings, text):
    assert read(docx(paragraph("560", run("3", settings))), "a.docx").text == text


def test_a_line_that_is_moved_up_whole_has_no_marks():
    moved = '<w:position w:val="8"/>'
    assert read(docx(paragraph(run("560", moved), run("3", moved))), "a.docx").text == "5603"


@pytest.mark.parametrize(
    "result", ["", '<w:r><w:fldChar w:fldCharType="separate"/></w:r>' + run("Unsafe")]
)
def test_a_drop_down_gives_its_choice_once(result):
    entries = '<w:result w:val="1"/><w:listEntry w:val="Good"/><w:listEntry w:val="Unsafe"/>'
    field = (
        f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:ddList>{entries}</w:ddList></w:ffData>'
        f'</w:fldChar></w:r>{result}<w:r><w:fldChar w:fldCharType="end"/></w:r>'
    )
    assert read(docx(paragraph("Rating: ", field, ".")), "a.docx").text == "Rating: Unsafe."


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.html", "<p>19 days</p>"),
        ("c.rtf", r"{\rtf1 19 days}"),
        ("c.docx", docx(paragraph("19 days"))),
    ],
    ids=["html", "rtf", "docx"],
)
def test_a_file_that_word_shows_in_place_is_read(name, content):
    extra = {"word/_rels/document.xml.rels": links(aFChunk=name), f"word/{name}": content}
    body = paragraph("Closed for") + '<w:altChunk r:id="aFChunk"/>'
    assert read(docx(body, extra), "a.docx").text == "Closed for\n\n19 days"


def box(text, x, y, attributes=""):
    return (
        f"<p:sp><p:nvSpPr><p:cNvPr {attributes}/></p:nvSpPr><p:spPr><a:xfrm>"
        f'<a:off x="{x}" y="{y}"/><a:ext cx="100" cy="20"/></a:xfrm></p:spPr>'
        f"<p:txBody><a:p><a:r><a:t>{text}</a:t></a:r></a:p></p:txBody></p:sp>"
    )


@pytest.mark.parametrize(
    "places",
    [[(0, 0), (0, 22), (150, 0), (150, 22)], [(0, 0), (102, 1), (0, 90), (102, 89)]],
    ids=["columns", "rows"],
)
@pytest.mark.parametrize("wrapping", ["{}", "<p:grpSp>{}</p:grpSp>"])
def test_a_slide_is_read_in_the_order_in_which_it_is_seen(places, wrapping):
    boxes = [box(text, *place) for text, place in zip("ABCD", places, strict=True)]
    shapes = wrapping.format("".join(boxes[n] for n in (3, 0, 2, 1)))
    assert read(pptx(slide(shapes)), "a.pptx").text == "Slide 1\nA\nB\nC\nD"


@pytest.mark.parametrize(
    "unseen", [box("9", 0, 50, 'hidden="1"'), box("9", 900, 0), box("9", -200, 0)]
)
def test_a_shape_that_is_hidden_or_beside_its_slide_is_left_out(unseen):
    listed = '<p:sldIdLst><p:sldId r:id="slide1"/></p:sldIdLst><p:sldSz cx="800" cy="600"/>'
    extra = {"ppt/presentation.xml": xml("p:presentation", listed)}
    source = read(pptx(slide(box("Open", 0, 0), unseen), extra=extra), "a.pptx")
    assert (source.text, source.warnings) == ("Slide 1\nOpen", (HIDDEN,))


def saved(book):
    book.save(content := io.BytesIO())
    return read(content.getvalue(), "a.xlsx")


def test_a_sheet_as_it_looks():
    book = Workbook()
    sheet = book.active
    raised = CellRichText("120", TextBlock(InlineFont(vertAlign="superscript"), "1"))
    mended = CellRichText(TextBlock(InlineFont(strike=True), "520"), "470")
    for row in (["Quay", 91, raised, mended], [92, 93], ["Hill", 94, 95, 7], ["Old", 0, "96", 97]):
        sheet.append(row)
    sheet.row_dimensions[2].hidden = sheet.column_dimensions["B"].hidden = True
    sheet["C3"].font = Font(strike=True)
    sheet["C4"].number_format = sheet["D4"].number_format = ";;;"
    source = saved(book)
    assert source.text == "Sheet: Sheet\nQuay | 120¹ | 470\nHill |  | 7\nOld"
    assert {each.code for each in source.warning_details} == {"hidden_left_out", "struck_left_out"}


def test_a_hidden_column_of_an_old_workbook_is_left_out():
    hidden = files.record(0x7D, struct.pack("<6H", 1, 1, 2000, 0, 1, 0))
    source = read(files.xls(["Quay", "9917", "410"], sheet_records=hidden), "a.xls")
    assert source.text == "Sheet: 予算\nQuay | 410"
    assert source.warnings[0].startswith("Left out as hidden: rows or columns")


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        *(("mmm-yy", "2026-04"), ('ggge"年"m"月"', "2026-04"), ("yyyy", "2026")),
        *(("d-mmm", "1 April"), ('m"月"d"日"', "4月1日"), ("mmmm", "April")),
        ("dd/mm/yyyy", "2026-04-01"),
    ],
)
def test_a_date_has_only_the_parts_that_its_cell_shows(code, shown):
    book = Workbook()
    book.active.append([date(2026, 4, 1)])
    book.active["A1"].number_format = code
    assert saved(book).text == f"Sheet: Sheet\n{shown}"


@pytest.mark.parametrize("is_on_black", [False, True])
def test_white_text_is_hidden_only_on_white(is_on_black):
    book = Workbook()
    book.active.append(["Quay", 99])
    book.active["B1"].font = Font(color="FFFFFF")
    if is_on_black:
        book.active["B1"].fill = PatternFill("solid", "000000")
    shading = r"\highlight1" * is_on_black
    colours = r"{\colortbl;\red0\green0\blue0;\red255\green255\blue255;}"
    rtf = rf"{{\rtf1{colours}Quay{{\cf2{shading} 99}}}}"
    fill = 'background-color="#000000"' * is_on_black
    odt = (
        f'<a><style name="W"><text-properties color="#ffffff" {fill}/></style>'
        '<body><p>Quay<span style-name="W">99</span></p></body></a>'
    )
    package = files.zipped({"mimetype": "opendocument.text", "content.xml": odt})
    for source in (saved(book), read(rtf, "a.rtf"), read(package, "a.odt")):
        assert ("99" in source.text, source.warnings == (HIDDEN,)) == (is_on_black, not is_on_black)
