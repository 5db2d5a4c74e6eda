import io
import struct
from datetime import date

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from tests.sources.files import links, read, record, refusal, shape, xls, xlsx, xml


def saved(book):
    buffer = io.BytesIO()
    book.save(buffer)
    return read(buffer.getvalue(), "a.xlsx")


def test_each_sheet_is_a_passage_without_empty_rows_or_columns():
    book = Workbook()
    book.active.title = "Fares"
    for row in (
        [],
        [None, "Kind", None, "Yen", "New"],
        [],
        [None, "Adult\nsingle", None, None, True],
    ):
        book.active.append(row)
    book.create_sheet("Empty")
    book.create_sheet("予算").append(["港区", 1234567890])
    assert [(p.sheet, p.text) for p in saved(book).passages] == [
        ("Fares", "Sheet: Fares\nKind | Yen | New\nAdult single |  | TRUE"),
        ("予算", "Sheet: 予算\n港区 | 1234567890"),
    ]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.125, "0.0%", "12.5%"),
        (0.125, "0%", "13%"),
        (-0.0725, "0.00%", "-7.25%"),
        (12.5, '0.0"%"', "12.5%"),
        (0.1 + 0.2, "General", "0.3"),
        (-1234, '#,##0;"▲"#,##0', "▲1,234"),
        (-1234, "#,##0;[Red]#,##0", "-1,234"),
        (1234.5, "[$€-407]#,##0.00", "€1,234.50"),
        (1234567, '#,##0,"千円"', "1,235千円"),
        (600001, "000-0000", "060-0001"),
        (2500000, '[>=1000000]0.0,,"m";0', "2.5m"),
        (0.00001234, "0.00E+00", "0.00001234"),
        (46113, "mm-dd-yy", "2026-04-01"),
        (46113, '[$-411]ggge"年"m"月"d"日"', "2026-04-01"),
        (46113, "aaa", "2026-04-01"),
        (46113.5, "yyyy/m/d h:mm", "2026-04-01 12:00:00"),
        (14.5 / 24, "h:mm AM/PM", "14:30:00"),
        (1.5, "[h]:mm", "36:00:00"),
        (83.4 / 86400, "mm:ss.0", "00:01:23.4"),
    ],
)
def test_a_number_reads_as_shown_and_a_date_as_iso(value, code, shown):
    book = Workbook()
    book.active.cell(1, 1, value).number_format = code
    assert saved(book).text == f"Sheet: Sheet\n{shown}"


def test_dates_can_count_from_1904():
    book = Workbook()
    book.epoch = CALENDAR_MAC_1904
    book.active.append([date(2026, 4, 1)])
    assert saved(book).text == "Sheet: Sheet\n2026-04-01"


def test_warnings_say_what_was_left_out():
    book = Workbook()
    book.active.append([1, "=A1*2"])
    book.active["A1"].comment = Comment("Provisional", "Ann")
    book.create_sheet("Draft").sheet_state = "hidden"
    book["Draft"].append(["Secret"])
    source = saved(book)
    assert source.text == "Sheet: Sheet\n1"
    assert [warning.partition(". ")[0] for warning in source.warnings] == [
        'Formulas on sheet "Sheet" have no stored value: B1',
        'Comments on sheet "Sheet" were left out',
        'Left out as hidden: sheet "Draft"',
    ]


def test_a_formula_gives_its_stored_value():
    row = '<row><c><f>1+1</f><v>2</v></c><c t="e"><f>1/0</f><v>#DIV/0!</v></c></row>'
    assert read(xlsx(row), "a.xlsx").text == "Sheet: Data\n2 | #DIV/0!"


def test_the_reading_stored_with_japanese_text_is_left_out():
    strings = xml("sst", "<si><r><t>東海</t></r><r><t>林</t></r><rPh><t>ショウジ</t></rPh></si>")
    data = xlsx('<row><c t="s"><v>0</v></c></row>', {"xl/strings.xml": strings})
    assert read(data, "a.xlsx").text == "Sheet: Data\n東海林"


def test_a_text_box_follows_the_cells():
    extra = {
        "xl/_rels/sheet.xml.rels": links(drawing="drawing.xml"),
        "xl/drawing.xml": xml("wsDr", shape("Provisional")),
    }
    assert read(xlsx("<row><c><v>7</v></c></row>", extra), "a.xlsx").text == (
        "Sheet: Data\n7\nProvisional"
    )


def test_an_old_workbook_reads_like_a_new_one():
    cells = ["港区", (0.125, 164), (46113, 14), (46114, 57), (1200, 0), (1234, 5)]
    source = read(xls(cells, formats={164: "0.0%", 5: '"¥"#,##0'}), "a.xls")
    assert (source.kind, source.passages[0].sheet, source.warnings) == ("xls", "予算", ())
    assert source.text == "Sheet: 予算\n港区 | 12.5% | 2026-04-01 | 2026-04-02 | 1200 | ¥1,234"


def test_an_old_workbook_warns_of_its_text_boxes():
    box = record(0x5D, struct.pack("<5H12x", 0x15, 18, 6, 1, 0))
    [warning] = read(xls(["Fares"], sheet_records=box), "a.xls").warnings
    assert warning.startswith("Text boxes and charts were not read.")


def test_an_old_workbook_with_a_password_is_refused():
    data = xls(["Fares"], workbook_records=record(0x2F, bytes(6)))
    assert refusal(data, "a.xls").code == "source_password"
