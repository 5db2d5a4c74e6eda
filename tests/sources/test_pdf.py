from concurrent.futures import ThreadPoolExecutor

import pytest

from recipe_engine.benchmark.speed.samples import sample_pdf
from recipe_engine.sources.pdf_cleanup import clean_pages
from tests.sources.files import PICTURE, lines, pdf, pdf_stream, read, refusal


def japanese(text, font, x, y, size=12):
    return f"BT /{font} {size} Tf {x} {y} Td <{text.encode('utf-16-be').hex()}> Tj ET "


def with_embedded_font(characters, *placed):
    """A page whose font maps its own codes to `characters`, as an embedded subset does."""
    pairs = " ".join(f"<{65 + n:02x}> <{ord(each):04x}>" for n, each in enumerate(characters))
    mapping = (
        "begincmap 1 begincodespacerange <00> <ff> endcodespacerange "
        f"{len(characters)} beginbfchar {pairs} endbfchar endcmap"
    )
    content = ""
    for text, x, y, size in placed:
        codes = "".join(chr(65 + characters.index(each)) for each in text)
        content += f"BT /L {size} Tf {x} {y} Td ({codes}) Tj ET "
    data = pdf(content, extra=[pdf_stream(mapping)])
    # Of equal length, so that the file's offsets stay true.
    return data.replace(b"/Type /Font /Subtype", b"/ToUnicode 4 0 R    ", 1).replace(
        b"/Type1 /BaseFont /Helvetica", b"/BaseFont /Courier".ljust(27), 1
    )


def test_each_page_is_a_passage():
    source = read(pdf(lines("Fares rise", "in May."), lines("Call us.")), "release.pdf")
    assert source.kind == "pdf"
    assert [(p.page, p.text) for p in source.passages] == [
        (1, "Fares rise\nin May."),
        (2, "Call us."),
    ]
    assert source.warnings == ()


def test_columns_are_read_one_after_the_other():
    page = lines("Left one", "left two.") + lines("Right one", "right two.", x=320)
    assert read(pdf(page), "a.pdf").text == "Left one\nleft two.\nRight one\nright two."


def test_without_ocr_a_warning_names_the_scans_and_the_command(without_ocr):
    stamped = PICTURE + lines("Scanned with an app")
    source = read(pdf(lines("One"), PICTURE, stamped, lines("Four"), ""), "a.pdf")
    assert [passage.page for passage in source.passages] == [1, 3, 4]
    scans, blank = source.warnings
    assert scans.startswith("The text of pages 2-3 is a picture")
    assert 'pip install ".[embedded]"' in scans
    assert blank == "No text was found on page 5."


@pytest.mark.parametrize("data", [pdf(PICTURE, PICTURE), b"\x89PNG\r\n"], ids=["pdf", "png"])
def test_without_ocr_a_scan_is_refused_with_the_command(without_ocr, data):
    error = refusal(data, "scan")
    assert error.code == "source_no_text"
    assert 'pip install ".[embedded]"' in error.message


def test_a_password_is_refused():
    key = f"<{'ab' * 32}>"
    data = pdf(
        lines("Secret"), extra=[f"<< /Filter /Standard /V 1 /R 2 /P -4 /O {key} /U {key} >>"]
    )
    data = data.replace(b"/Root", b"/Encrypt 4 0 R /ID [<00> <00>] /Root")
    assert refusal(data, "a.pdf").code == "source_password"


def test_a_hyphen_at_a_line_end_stays_only_in_a_compound():
    page = lines("The budget is a bud-", "get for the long-", "term, a long term.")
    assert read(pdf(page), "a.pdf").text == "The budget is a budget for the long-term, a long term."


def test_ligatures_and_radicals_become_the_letters_that_they_show():
    assert clean_pages(["ofﬁce ⻑野県の⼈⼝ ①㈱"]) == ["office 長野県の人口 ①㈱"]


def test_a_raised_digit_does_not_join_the_number_before_it():
    page = "BT /L 12 Tf 50 700 Td (It costs 4.50) Tj /L 7 Tf 4 Ts (12) Tj ET"
    assert read(pdf(page), "a.pdf").text == "It costs 4.50¹²"


def test_furigana_do_not_break_a_sentence():
    data = with_embedded_font(
        "社長のしょうじ東海林氏",
        ("社長の", 50, 700, 12),
        ("しょうじ", 74, 711, 6),
        ("東海林氏", 72, 700, 12),
    )
    assert read(data, "a.pdf").text == "社長の東海林氏"


@pytest.mark.parametrize("size", [12, 6])
def test_a_line_of_kana_that_is_not_furigana_stays(size):
    data = with_embedded_font("おしらせ運休", ("おしらせ", 50, 720, size), ("運休", 50, 700, 12))
    assert read(data, "a.pdf").text == "おしらせ\n運休"


def test_vertical_lines_are_read_from_the_right():
    page = japanese("市は新しい航路を", "V", 500, 700) + japanese("五月に開く。", "V", 480, 700)
    assert read(pdf(page), "a.pdf").text == "市は新しい航路を\n五月に開く。"


def test_japanese_needs_no_font_on_this_machine():
    assert read(pdf(japanese("運賃は四百円", "H", 50, 700)), "a.pdf").text == "運賃は四百円"


def test_text_typed_over_a_page_is_read():
    look = pdf_stream(
        "BT /L 12 Tf 2 5 Td (Ann Lee) Tj ET", "/Subtype /Form /BBox [0 0 99 20] /Resources 3 0 R"
    )
    typed = "<< /Subtype /FreeText /Rect [50 600 149 620] /F 4 /AP << /N 4 0 R >> >>"
    assert read(pdf(lines("Name:"), annotations=typed, extra=[look]), "a.pdf").text == (
        "Name:\nAnn Lee"
    )


def test_a_comment_is_left_out_with_a_warning():
    note = "<< /Subtype /Text /Rect [9 9 29 29] /Contents (Check this) >>"
    source = read(pdf(lines("Fares rise"), annotations=note), "a.pdf")
    assert source.text == "Fares rise"
    assert source.warnings[0].startswith("Comments on page 1 were left out.")


def test_threads_can_read_at_once():
    files = [pdf(*(lines(f"File {n} page {page}") for page in range(20))) for n in range(32)]
    with ThreadPoolExecutor(8) as pool:
        sources = list(pool.map(lambda data: read(data, "a.pdf"), files))
    assert [source.text for source in sources] == [
        "\n\n".join(f"File {n} page {page}" for page in range(20)) for n in range(32)
    ]


def test_the_speed_sample_has_full_pages():
    source = read(sample_pdf(3), "sample.pdf")
    assert [round(len(passage.text), -3) for passage in source.passages] == [3000] * 3
    assert source.warnings == ()
