"""Text that has the colour of its ground, and pictures that are not read."""

import struct
from pathlib import Path

import pytest

from recipe_engine.sources.appearance import HIDDEN
from tests.sources.files import PICTURE, lines, links, pdf, pptx, read, record, slide, xls, xml

pytestmark = pytest.mark.usefixtures("without_ocr")


def solid(colour):
    kind = "schemeClr" if colour.islower() else "srgbClr"
    return f'<a:solidFill><a:{kind} val="{colour}"/></a:solidFill>'


def darker(percent):
    change = f'<a:lumMod val="{percent}000"/>'
    return f'<a:solidFill><a:schemeClr val="bg1">{change}</a:schemeClr></a:solidFill>'


def frame(x, size):
    return f'<a:xfrm><a:off x="{x}" y="0"/><a:ext cx="{size}" cy="{size}"/></a:xfrm>'


def box(text, ink="", fill="", x=0, holder=""):
    return (
        f"<p:sp><p:nvSpPr><p:nvPr>{holder}</p:nvPr></p:nvSpPr><p:spPr>{frame(x, 20)}{fill}</p:spPr>"
        f"<p:txBody><a:p><a:r><a:rPr>{ink}</a:rPr><a:t>{text}</a:t></a:r></a:p></p:txBody></p:sp>"
    )


def picture(x, size):
    return f"<p:pic><p:spPr>{frame(x, size)}</p:spPr></p:pic>"


def deck(*shapes, background=None, on_master="", title_ink=""):
    master = (
        f"<p:cSld><p:bg><p:bgPr>{background or WHITE}</p:bgPr></p:bg>"
        f'<p:spTree>{on_master}</p:spTree></p:cSld><p:clrMap bg1="lt1"/>'
        f"<p:txStyles><p:titleStyle><a:lvl1pPr><a:defRPr>{title_ink}</a:defRPr></a:lvl1pPr>"
        "</p:titleStyle></p:txStyles>"
    )
    colours = '<a:clrScheme><a:lt1><a:sysClr val="window" lastClr="FFFFFF"/></a:lt1></a:clrScheme>'
    slides = '<p:sldIdLst><p:sldId r:id="slide1"/></p:sldIdLst><p:sldSz cx="100" cy="100"/>'
    extra = {
        "ppt/presentation.xml": xml("p:presentation", slides),
        "ppt/slides/_rels/1.xml.rels": links(slideLayout="../layout.xml"),
        "ppt/layout.xml": slide(),
        "ppt/_rels/layout.xml.rels": links(slideMaster="master.xml"),
        "ppt/master.xml": xml("p:sldMaster", master),
        "ppt/_rels/master.xml.rels": links(theme="theme.xml"),
        "ppt/theme.xml": xml("a:theme", f"<a:themeElements>{colours}</a:themeElements>"),
    }
    return read(pptx(slide(*shapes), extra=extra), "a.pptx")


WHITE, NAVY = solid("FFFFFF"), solid("000080")
TITLE, OPENING = '<p:ph type="title"/>', '<p:ph type="ctrTitle"/>'
GROUP = (
    '<p:grpSp><p:grpSpPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="20" cy="20"/>'
    '<a:chOff x="500" y="0"/><a:chExt cx="90" cy="90"/></a:xfrm></p:grpSpPr>{}</p:grpSp>'
)


@pytest.mark.parametrize(
    ("shapes", "template", "is_seen"),
    [
        ([box("9917", WHITE)], {}, False),
        ([box("9917", solid("bg1"))], {}, False),
        ([box("9917", NAVY, NAVY)], {}, False),
        ([box("9917", NAVY)], {"background": NAVY}, False),
        ([picture(50, 20), box("9917", WHITE)], {}, False),
        ([box("9917", holder=TITLE)], {"title_ink": WHITE}, False),
        ([box("9917", darker(50), solid("808080"))], {}, False),
        ([box("9917", darker(50))], {}, True),
        ([box("9917", NAVY, holder=TITLE)], {"title_ink": WHITE}, True),
        ([box("9917")], {"title_ink": WHITE}, True),
        ([box("9917", WHITE, NAVY)], {}, True),
        ([box("9917", WHITE)], {"background": NAVY}, True),
        ([box("9917", WHITE)], {"background": "<a:blipFill/>"}, True),
        ([box("9917", WHITE)], {"on_master": box("", fill=NAVY)}, True),
        ([box("9917", WHITE, holder=OPENING)], {"on_master": box("", "", NAVY, 0, TITLE)}, True),
        ([box("9917", f"{WHITE}<a:highlight/>")], {}, True),
        ([picture(10, 20), box("9917", WHITE)], {}, True),
        ([GROUP.format(picture(500, 90)), box("9917", WHITE)], {}, True),
    ],
)
def test_text_in_the_colour_of_its_slide_is_left_out(shapes, template, is_seen):
    source = deck(*shapes, box("Fares", x=80), **template)
    assert ("9917" in source.text, source.warnings) == (is_seen, () if is_seen else (HIDDEN,))


@pytest.mark.parametrize(
    ("ink", "fill", "rules", "is_seen"),
    [
        *((9, None, b"", False), (12, 12, b"", False), (9, 12, b"", True)),
        (9, None, struct.pack("<4x4H2x", 0, 0, 0, 2), True),
        (9, None, struct.pack("<4x4H2x", 1, 9, 0, 2), False),
    ],
)
def test_text_in_the_colour_of_its_old_cell_is_left_out(ink, fill, rules, is_seen):
    def font(colour):
        return record(0x31, struct.pack("<5H4xBB", 200, 0, colour, 400, 0, 1, 0) + b"A")

    def style(number, fill):
        return record(0xE0, struct.pack("<3H8xIH", number, 0, 0xFFF5, bool(fill) << 26, fill or 0))

    styles = font(0x7FFF) + font(ink) + style(0, None) + style(1, fill) * 2
    conditional = rules and record(0x1B0, rules)
    data = xls(["Fares", "Quay", (9917, 0)], workbook_records=styles, sheet_records=conditional)
    source = read(data, "a.xls")
    assert source.text == "Sheet: 予算\nFares" + " | Quay | 9917" * is_seen
    assert source.warnings == (() if is_seen else (HIDDEN,))


def test_an_old_word_file_with_white_text_is_no_proof():
    data = (Path(__file__).parent / "samples/plain.doc").read_bytes()
    # Its struck-out words are made white instead.
    source = read(data.replace(b"\x37\x08\x01", b"\x42\x2a\x08"), "a.doc")
    assert all(passage.machine == "read" for passage in source.passages)
    assert "white text" in source.warnings[-1]


def unread(where):
    return (f"Large pictures on {where} were not read. If they hold text, add them as sources.",)


@pytest.mark.parametrize(("x", "size", "warns"), [(30, 60, True), (30, 30, False), (0, 100, False)])
def test_a_large_picture_beside_the_text_of_a_slide_is_reported(x, size, warns):
    assert deck(picture(x, size), box("Fares")).warnings == unread("slide 1") * warns


@pytest.mark.parametrize(
    ("strips", "warns"),
    [([(0, 300)], True), ([(0, 150), (150, 150)], True), ([(0, 100)], False), ([(0, 800)], False)],
)
def test_a_large_picture_beside_the_text_of_a_page_is_reported(strips, warns):
    drawn = "".join(PICTURE.replace("800 0 0", f"{height} 0 {y}") for y, height in strips)
    text = lines(*(f"The fare on route {each} will rise in the spring." for each in "ABCD"))
    assert read(pdf(drawn + text), "a.pdf").warnings == unread("page 1") * warns
