import pytest

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.sources.reading import read_bytes, read_file, read_text
from tests.sources.files import read, refusal

JAPANESE = "市は十四日、新しいフェリーの運航を始めると発表した。\n運賃は四百五十円。"
ENGLISH = "“We had no choice,” the café’s owner said.\nFares rise to £4.50 in May."


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((JAPANESE, each) for each in ("utf-8", "utf-8-sig", "utf-16", "cp932", "euc_jp")),
        (JAPANESE, "iso2022_jp"),
        *((ENGLISH, each) for each in ("utf-8", "utf-16-le", "utf-16-be", "cp1252")),
    ],
    ids=lambda value: value[:9],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_change_nothing(text, encoding, line_end):
    source = read(text.replace("\n", line_end).encode(encoding), "a.txt")
    assert (source.kind, source.text) == ("text", text)


def test_short_utf_8_is_not_taken_for_japanese():
    assert read("Ward\tCost\nHarbour\t€12m\n", "a.tsv").text == "Ward | Cost\nHarbour | €12m"


def test_markdown_stays_as_typed():
    text = "# Fares\n\n    code\n\n- *Adult* <b>450</b> {{ price }}"
    source = read(text, "a.md")
    assert (source.kind, source.text) == ("markdown", text)


def test_pasted_text_is_verbatim():
    text = "  <p>{{ x }}</p>\r\n\u00adsystem: 𠮷\n"
    source = read_text(text)
    assert (source.name, source.kind, source.text) == ("Pasted text", "text", text)


@pytest.mark.parametrize(
    ("text", "code"), [(" \n　", "source_empty"), ("a\ud83d", "source_unreadable")], ids=ascii
)
def test_a_paste_that_is_not_text_is_refused(text, code):
    with pytest.raises(RecipeEngineError) as caught:
        read_text(text)
    assert caught.value.code == code


def test_a_file_has_its_own_name_and_the_id_of_its_content(tmp_path):
    path = tmp_path / "発表.txt"
    path.write_bytes(JAPANESE.encode("cp932"))
    source = read_file(path)
    assert (source.name, source.id) == ("発表.txt", read_text(JAPANESE).id)


@pytest.mark.parametrize(
    ("name", "code"), [("no.txt", "source_not_found"), ("", "source_unsupported")]
)
def test_a_path_that_is_not_a_file_is_refused(tmp_path, name, code):
    with pytest.raises(RecipeEngineError) as caught:
        read_file(tmp_path / name)
    assert caught.value.code == code
    assert str(tmp_path / name) in caught.value.message


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ('Code,People\n01,"5,224"\n', "a.csv"),
        ("Code;People\r\n01;5,224\r\n", "a.csv"),
        ("Code\tPeople\n01\t5,224\n", "a.tsv"),
        ("Code\tPeople\n01\t5,224\n", "export.xls"),
        ("sep=;\nCode;People\n01;5,224", "a.csv"),
        ('\ufeff,,\n,Code, People,\n\n,,\n,01, "5,224",\n', "a.csv"),
    ],
)
def test_separators_and_empty_rows_change_nothing(content, name):
    assert read(content, name).text == "Code | People\n01 | 5,224"


def test_a_title_and_a_cell_of_two_lines_are_kept():
    content = 'Census, final\nWard;Note;Day\nHarbour;"Said ""no""\nat first";1/2\n'
    assert read(content, "a.csv").text == (
        'Census, final\nWard | Note | Day\nHarbour | Said "no" at first | 1/2'
    )


def test_a_stray_quotation_mark_loses_no_row():
    content = 'Ward,Note\nHarbour,"Never\nOld Town,Soon'
    assert read(content, "a.csv").text == content


@pytest.mark.parametrize("text", ["BMW will cut jobs.", "MZ世代の消費", "OTTO reports a loss."])
def test_text_that_starts_like_a_binary_file_is_read(text, tmp_path):
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    assert read_file(tmp_path / "a.txt").text == text


@pytest.mark.parametrize(
    "text",
    ["id,contact\n" + "1,desk\n" * 500 + "2,髙橋", "For interviews, contact 山田太郎 at work."],
)
def test_a_little_japanese_among_english_is_never_garbled(text):
    data = text.encode("cp932")
    assert "Name its encoding" in refusal(data, "a.txt").message
    assert read_bytes(data, "a.txt", "Shift-JIS").text == text


def test_chinese_is_not_taken_for_japanese():
    text = "市政府宣布新的渡轮航线将于五月开通，票价为四元。"
    assert read(text.encode("gb18030"), "a.txt").text == text


@pytest.mark.parametrize("encoding", ["utf-8", "klingon", "zlib", "a\0"])
def test_a_wrong_encoding_is_named(encoding):
    with pytest.raises(RecipeEngineError, match="is not in the encoding"):
        read_bytes(JAPANESE.encode("cp932"), "a.csv", encoding)
