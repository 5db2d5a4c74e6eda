"""These run the real OCR models, which come with the `embedded` extra."""

import io

import pypdfium2
import pytest

from recipe_engine.sources import ocr
from recipe_engine.sources.reading import read_file
from tests.sources.files import PICTURE, lines, pdf, read, refusal
from tests.sources.test_other_formats import SAMPLES

pytestmark = pytest.mark.skipif(not ocr.is_installed(), reason="It needs the embedded extra.")

TEXT = ["The adult fare will rise to 450 yen on 3 May,", "the ferry trust said on Monday."]


def picture(*texts):
    page = pypdfium2.PdfDocument(pdf(lines(*texts)))[0]
    return page.render(2, crop=(0, 600, 200, 0)).to_pil()


def saved(image, form, **options):
    image.save(file := io.BytesIO(), form, **options)
    return file.getvalue()


@pytest.mark.parametrize(("form", "turn"), [("PNG", 0), ("JPEG", 90), ("TIFF", 180), ("PDF", 270)])
def test_a_picture_is_read_whichever_way_up(form, turn):
    source = read(saved(picture(*TEXT).rotate(turn, expand=True), form), "scan")
    [passage] = source.passages
    assert (passage.text, passage.page, passage.machine) == ("\n".join(TEXT), 1, "read")
    assert [each.code for each in source.warning_details] == ["machine_read"]


@pytest.mark.parametrize("name", ["japanese.png", "japanese.heic"])
def test_japanese_is_read(name):
    assert read_file(SAMPLES / name).text == "市は五月から運賃を450円に上げると発表した。"


def test_each_page_of_a_tiff_is_a_passage():
    data = saved(picture(TEXT[0]), "TIFF", save_all=True, append_images=[picture(TEXT[1])])
    assert [(each.page, each.text) for each in read(data, "a").passages] == list(enumerate(TEXT, 1))


def test_only_the_pages_that_need_it_are_read_by_machine():
    source = read(pdf(lines("Real text"), PICTURE + lines("Ends here")), "a.pdf")
    assert [(each.text, each.machine) for each in source.passages] == [
        ("Real text", None),
        ("Ends here", "read"),
    ]


def test_too_many_scans_are_refused_before_any_is_read():
    assert "100 scanned pages" in refusal(pdf(*[PICTURE] * 101), "a.pdf").message


def test_a_picture_with_no_words_is_refused():
    assert refusal(saved(picture(), "PNG"), "a.png").code == "source_empty"


def test_a_scans_figures_are_not_verified_until_a_person_confirms_them(make_engine, tmp_path):
    (file := tmp_path / "scan.png").write_bytes(saved(picture(*TEXT), "PNG"))
    engine = make_engine()

    def verdicts():
        findings = engine.check("It will cost 450 yen.", file).findings
        return [(each.status, each.verdict) for each in findings if each.check == "numbers"]

    assert verdicts() == [("skipped", "machine_read")]
    engine.sources.correct(
        engine.sources.add(file).id, 0, passages=[{"index": 0, "confirmed": True}]
    )
    assert verdicts() == [("passed", "exact")]
