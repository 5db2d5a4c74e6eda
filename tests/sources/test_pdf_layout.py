import pytest

from tests.sources.files import PICTURE, lines, pdf, read
from tests.sources.test_pdf import japanese


def at(text, x, y, before="", size=12):
    return f"q {before} BT /L {size} Tf {x} {y} Td ({text}) Tj ET Q "


def text_of(*pages, **options):
    return read(pdf(*pages, **options), "a.pdf").text


UNSEEN = {
    "unpainted": at("9915", 50, 600, "3 Tr"),
    "white": at("9915", 50, 600, "1 g"),
    "white, under a rule": at("9915", 50, 600, "1 g") + "60 0 m 60 700 l S ",
    "black on black": "40 590 99 30 re f " + at("9915", 50, 600),
    "blacked out": at("9915", 50, 600) + "40 597 99 14 re f ",
    "whited out": at("9915", 50, 600) + "1 g 40 590 99 30 re f ",
    "clipped": at("9915", 50, 600, "0 0 9 9 re W n"),
    "off the page": at("9915", 700, 600),
    "tiny": at("9915", 50, 600, size=0.5),
    "Japanese, unpainted": f"q 3 Tr {japanese('九千人', 'H', 50, 600)} Q ",
    "Japanese, white": f"q 1 g {japanese('九千人', 'H', 50, 600)} Q ",
}


@pytest.mark.parametrize("kind", UNSEEN)
def test_text_that_nobody_sees_is_left_out(kind):
    source = read(pdf(lines("The levy is 15.") + UNSEEN[kind]), "a.pdf")
    assert source.text == "The levy is 15."
    assert [each.code for each in source.warning_details] == ["hidden_left_out"]


@pytest.mark.parametrize("turn", [0, 90])
def test_white_on_black_and_pale_text_are_seen(turn):
    page = "40 590 200 30 re f " + at("Open, 1 - I", 50, 600, "1 g") + at("Draft", 50, 500, ".9 g")
    data = pdf(page).replace(b"/Type /Page /P", b"/Rotate %3d /P" % turn)
    source = read(data, "a.pdf")
    assert (set(source.text.splitlines()), source.warnings) == ({"Open, 1 - I", "Draft"}, ())


STRIKE = "<< /Subtype /StrikeOut /Rect [74 697 94 711] /QuadPoints [74 711 94 711 74 697 94 697] >>"


@pytest.mark.parametrize(
    ("drawing", "annotations", "text"),
    [
        ("74 703.5 m 94 703.5 l S", "", "Now 450 yen"),
        ("74 703 20 .8 re f", "", "Now 450 yen"),
        ("", STRIKE, "Now 450 yen"),
        ("74 698 m 94 698 l S", "", "Now 500450 yen"),
        ("0 703.5 m 500 703.5 l S", "", "Now 500450 yen"),
    ],
    ids=["line", "bar", "annotation", "underline", "a chart's grid"],
)
def test_struck_text_is_left_out(drawing, annotations, text):
    page = at("Now 500450 yen", 47, 700) + drawing
    assert text_of(page, annotations=annotations) == text


def test_a_scanners_own_text_is_kept_as_machine_read():
    [passage] = read(pdf(PICTURE + at("Fares rise", 50, 700, "3 Tr")), "a.pdf").passages
    assert (passage.text, passage.machine) == ("Fares rise", "read")


def test_overprinted_text_is_read_once():
    page = "".join(japanese("赤字は36億円", "H", 50 + shift, 700) for shift in (0, 0.3, 0.6))
    assert text_of(page) == "赤字は36億円"


def test_a_japanese_mark_and_vertical_furigana():
    mark = japanese("職員は", "H", 50, 700) + at("120", 86, 700) + at("1", 106, 704, size=7)
    assert text_of(mark + japanese("人", "H", 110, 700)) == "職員は120¹人"
    column = japanese("町長の桐野", "V", 500, 700) + japanese("きりの", "V", 509, 664, 6)
    assert text_of(column + japanese("さん", "V", 500, 640)) == "町長の桐野さん"


TABLE = [
    ["Town", "Dead", "Injured"],
    ["Quay", "", "14"],
    ["Hill Road", "14", ""],
    ["Mill", "2", "9"],
]


@pytest.mark.parametrize("by_column", [False, True])
@pytest.mark.parametrize("indent", [0, 60], ids=["under the headings", "right of them"])
def test_a_table_keeps_its_rows_and_its_blank_cells(by_column, indent):
    cells = [(c, r, text) for r, row in enumerate(TABLE) for c, text in enumerate(row) if text]
    page = "".join(
        at(text, 50 + 120 * c + indent * text.isdigit(), 700 - 20 * r)
        for c, r, text in (sorted(cells) if by_column else cells)
    )
    assert text_of(page) == "Town | Dead | Injured\nQuay |  | 14\nHill Road | 14\nMill | 2 | 9"


def test_ruled_lines_show_a_column_that_is_blank_on_a_whole_page():
    page = at("Quay", 50, 700) + at("14", 250, 700) + at("Mill", 50, 680) + at("9", 250, 680)
    rules = "".join(f"{x} 670 m {x} 720 l S " for x in (45, 145, 245, 345))
    assert text_of(page + rules) == "Quay |  | 14\nMill |  | 9"


def test_a_cell_that_wraps_stays_whole():
    page = at("Quay", 50, 700) + at("Shut until", 150, 700) + at("further notice", 150, 686)
    page += at("14", 300, 700) + at("Mill", 50, 660) + at("Open", 150, 660) + at("9", 300, 660)
    assert text_of(page) == "Quay | Shut until further notice | 14\nMill | Open | 9"


PROSE = ["The trust said that it", "would not raise fares", "before the year ends."]
OTHER = ["The council voted on", "whether to close the", "library on Hill Road."]


def test_columns_that_were_drawn_line_by_line():
    rows = enumerate(zip(PROSE, OTHER, strict=True))
    page = "".join(at(a, 50, 700 - 14 * n) + at(b, 200, 700 - 14 * n) for n, (a, b) in rows)
    assert text_of(page) == "\n".join(PROSE + OTHER)


@pytest.mark.parametrize("x", [20, 400])
def test_line_numbers_are_left_out(x):
    rows = enumerate(PROSE + OTHER, 1)
    page = "".join(at(n, x, 700 - 20 * n) + at(text, 70, 700 - 20 * n) for n, text in rows)
    assert text_of(page) == "\n".join(PROSE + OTHER)


def test_a_ranking_keeps_its_numbers():
    rows = list(enumerate(["Quay", "Hill Road", "Mill", "Old Town"], 1))
    page = "".join(at(n, 20, 700 - 20 * n) + at(text, 70, 700 - 20 * n) for n, text in rows)
    assert text_of(page) == "\n".join(f"{n} | {text}" for n, text in rows)


def test_headers_and_footers_are_read_once_and_break_no_sentence():
    pages = [
        at("Annual report", 50, 770) + at(text, 50, 400) + at("Embargoed", 50, 50) + at(n, 300, 30)
        for n, text in enumerate(PROSE, 7)
    ]
    assert text_of(*pages) == "Annual report\nEmbargoed\n" + "\n\n".join(PROSE)


def test_a_figure_at_the_foot_of_each_page_stays():
    pages = [at("Ward", 50, 400) + at(f"Total: {total}", 50, 50) for total in (120, 340, 95)]
    assert text_of(*pages).count("Total") == 3


def table(x, *rows):
    cells = (
        (text, x + 110 * n, 700 - 16 * r)
        for r, row in enumerate(rows)
        for n, text in enumerate(row.split())
    )
    return "".join(at(*cell) for cell in cells)


def test_two_tables_side_by_side_are_read_one_after_the_other():
    fares = table(50, "Route Fare", "Quay 450", "Hill 520")
    staff = table(300, "Depot Staff", "North 12", "South 31")
    assert text_of(fares + staff).splitlines() == [
        *("Route | Fare", "Quay | 450", "Hill | 520"),
        *("Depot | Staff", "North | 12", "South | 31"),
    ]


def test_a_table_that_is_drawn_in_two_halves_keeps_its_rows():
    halves = table(50, "Route 2024", "Quay 450", "Hill 520") + table(
        300, "2025 2026", "460 470", "530 540"
    )
    assert "Quay | 450 | 460 | 470" in text_of(halves).splitlines()
