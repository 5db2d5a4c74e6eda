import pytest

from recipe_engine.sources.list_numbers import spell
from tests.sources.files import docx, paragraph, read, refusal, run


def text_of(body, **parts):
    return read(docx(body, **parts), "a.docx").text


def mark(step, inner=""):
    return f'<w:r><w:fldChar w:fldCharType="{step}">{inner}</w:fldChar></w:r>'


def field(instruction):
    return f"{mark('begin')}<w:r><w:instrText>{instruction}</w:instrText></w:r>"


def cell(text, settings=""):
    return f"<w:tc><w:tcPr>{settings}</w:tcPr>{paragraph(text)}</w:tc>"


def test_tracked_insertions_are_in_and_deletions_out():
    body = paragraph(
        f"<w:moveFrom>{run('Today ')}</w:moveFrom>",
        "sales were ",
        "<w:del><w:r><w:delText>15</w:delText></w:r></w:del>",
        f"<w:ins>{run('12')}</w:ins>",
        f"<w:moveTo>{run(' today')}</w:moveTo>",
    )
    assert text_of(body) == "sales were 12 today"


@pytest.mark.parametrize(
    "name",
    [
        f"<w:r><w:ruby><w:rt>{run('しょうじ')}</w:rt>"
        f"<w:rubyBase>{run('東海林')}</w:rubyBase></w:ruby></w:r>",
        field(r"EQ \* jc2 \* hps10 \o\ad(\s\up 9(しょうじ),東海林)") + mark("end"),
    ],
    ids=["ruby", "field"],
)
def test_the_text_under_furigana_appears_once(name):
    assert text_of(paragraph("社長の", name, "氏")) == "社長の東海林氏"


def test_a_table_keeps_its_columns():
    rows = [
        cell("Fares", '<w:gridSpan w:val="2"/>') + cell("Note"),
        "<w:trPr><w:del/></w:trPr>" + cell("Old"),
        cell("Adult") + f"<w:sdt><w:sdtContent>{cell('450')}</w:sdtContent></w:sdt>" + cell("New"),
    ]
    table = "".join(f"<w:tr>{row}</w:tr>" for row in rows)
    assert text_of(f"<w:tbl>{table}</w:tbl>") == "Fares |  | Note\nAdult | 450 | New"


def test_notes_are_numbered_and_do_not_break_the_sentence():
    body = paragraph(
        "Fares",
        '<w:r><w:footnoteReference w:id="7"/></w:r>',
        " rise.",
        '<w:r><w:endnoteReference w:id="7"/></w:r>',
    )
    text = text_of(
        body,
        footnotes=f'<w:footnote w:id="7">{paragraph("Before tax.")}</w:footnote>',
        endnotes=f'<w:endnote w:id="7">{paragraph("From May.")}</w:endnote>',
    )
    assert text == "Fares rise. [^1] [^2]\n\n[^1]: Before tax.\n\n[^2]: From May."


def test_a_header_and_a_footer_appear_once():
    section = (
        '<w:sectPr><w:headerReference r:id="header"/><w:footerReference r:id="footer"/></w:sectPr>'
    )
    text = text_of(
        paragraph("Body") + section * 2, header=paragraph("Embargoed"), footer=paragraph("Ends")
    )
    assert text == "Embargoed\n\nBody\n\nEnds"


def test_a_text_box_appears_once():
    box = f"<w:txbxContent>{paragraph('Contact us')}</w:txbxContent>"
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    body = paragraph("Body", f"<w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r>")
    assert text_of(body) == "Body\n\nContact us"


def test_list_items_get_their_numbers():
    def level(depth, style, label):
        return (
            f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/>'
            f'<w:lvlText w:val="{label}"/></w:lvl>'
        )

    def item(depth, text):
        settings = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="1"/></w:numPr>'
        return paragraph(f"<w:pPr>{settings}</w:pPr>", text)

    levels = level(0, "japaneseCounting", "第%1条") + level(1, "lowerLetter", "(%2)")
    numbering = (
        f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )
    body = item(0, "目的") + item(1, "甲") + item(1, "乙") + item(0, "定義") + item(1, "丙")
    assert text_of(body, numbering=numbering).split("\n\n") == [
        "第一条 目的",
        "(a) 甲",
        "(b) 乙",
        "第二条 定義",
        "(a) 丙",
    ]


@pytest.mark.parametrize(
    ("number", "style", "spelt"),
    [
        (49, "upperRoman", "XLIX"),
        (10, "japaneseCounting", "十"),
        (21, "japaneseCounting", "二十一"),
        (3, "decimalEnclosedCircle", "③"),
        (21, "decimalEnclosedCircle", "21"),
        (2, "iroha", "ロ"),
    ],
)
def test_list_numbers_are_spelt_in_their_style(number, style, spelt):
    assert spell(number, style) == spelt


def test_a_field_gives_its_result():
    link = field('HYPERLINK "https://example.org"') + mark("separate") + run("here") + mark("end")
    assert text_of(paragraph("Book ", link, ".")) == "Book here."


def test_a_field_that_is_never_closed_hides_no_later_paragraph():
    assert text_of(paragraph("One", field("PAGE")) + paragraph("Two")) == "One\n\nTwo"


@pytest.mark.parametrize(
    ("pieces", "text"),
    [
        ([run("5", "<w:strike/>"), run("00", "<w:strike/>"), "450"], "450"),
        ([run("450", '<w:strike w:val="0"/>')], "450"),
        (["10", run("2", '<w:vertAlign w:val="superscript"/>')], "10²"),
        (["5 ", '<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>', "g"], "5 μg"),
        (['<w:r><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>', "Yes"], "☑Yes"),
        (
            [mark("begin", "<w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData>")],
            "☒",
        ),
        ([f"<m:f><m:num>{run('1')}</m:num><m:den>{run('2')}</m:den></m:f>"], "1/2"),
    ],
)
def test_formatting_that_changes_the_meaning_is_kept(pieces, text):
    assert text_of(paragraph(*pieces)) == text


@pytest.mark.parametrize(("setting", "text"), [("strike", "17 May"), ("vanish", "17 May")])
def test_a_paragraphs_style_reaches_the_runs_that_do_not_undo_it(setting, text):
    styles = f'<w:style w:styleId="Old"><w:rPr><w:{setting}/></w:rPr></w:style>'
    kept = run("17 May", f'<w:{setting} w:val="0"/>')
    body = paragraph('<w:pPr><w:pStyle w:val="Old"/></w:pPr>', "<w:r><w:t>3 May</w:t></w:r>", kept)
    assert read(docx(body, styles=styles), "a.docx").text == text


def test_hidden_text_and_comments_are_left_out_with_warnings():
    body = paragraph(
        "Public", run("private", "<w:vanish/>"), '<w:r><w:commentReference w:id="0"/></w:r>'
    )
    source = read(docx(body, comments=paragraph("Check this")), "a.docx")
    assert source.text == "Public"
    assert [warning.split()[0] for warning in source.warnings] == ["Hidden", "Comments"]


@pytest.mark.parametrize("opening", ["0:1:5.120 --> 0:1:9.0\nAnn Lee", "Ann Lee   1:05"])
def test_a_teams_transcript_keeps_speakers_and_times(opening):
    [passage] = read(docx(paragraph(f"{opening}\nWe agree.")), "a.docx").passages
    assert (passage.speaker, passage.time_code) == ("Ann Lee", "00:01:05")
    assert passage.text.endswith("We agree.")


def test_a_document_of_pictures_is_refused_as_a_scan():
    data = docx(paragraph(), extra={"word/media/image1.png": "picture"})
    assert refusal(data, "a.docx").code == "source_no_text"
