import io
import zipfile

import docx
import lxml.etree
import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recipe_engine import RecipeEngineError, read_bytes
from recipe_engine.export.file import MAX_LINES, MEDIA_TYPES, export

DRAFT = """\
# 運賃が**上がる**

　これは**「重要」**です。
See [the plan](https://example.org/a) *now*.

- one
  1. inner
- two

3. three
4. four

> Said.

| a | b |
|---|---|
| 1 | 2 |
"""


def html_of(text):
    return lxml.html.fromstring(export(text, "html").content.decode())


def shown_and_linked(text, form):
    """The text that a reader of the file sees, and the addresses that a click would open."""
    content = export(text, form).content
    if form == "html":
        page = html_of(text)
        return page.body.text_content().strip(), page.xpath("//@href")
    if form == "docx":
        links = lxml.etree.fromstring(
            zipfile.ZipFile(io.BytesIO(content)).read("word/_rels/document.xml.rels")
        ).xpath("*[@TargetMode='External']/@Target")
        return read_bytes(content, "a.docx").text, links
    return content.decode().strip(), []


def test_markdown_is_the_draft_itself():
    assert export(DRAFT, "md") == (DRAFT.encode(), "運賃が上がる.md", "text/markdown")


def test_plain_text_loses_the_marks_and_nothing_else():
    assert export(DRAFT, "txt").content.decode() == (
        "運賃が上がる\n\n　これは「重要」です。\nSee the plan (https://example.org/a) now.\n\n"
        "- one\n  1. inner\n- two\n\n3. three\n4. four\n\nSaid.\n\na\tb\n1\t2\n"
    )


def test_word_gets_its_own_headings_lists_and_tables():
    content = export(DRAFT, "docx").content
    document = docx.Document(io.BytesIO(content))
    assert [each.style.name for each in document.paragraphs] == [
        *("Heading 1", "Normal", "List Bullet", "List Number 2", "List Bullet"),
        *("List Number", "List Number", "Quote", "Normal"),
    ]
    body = document.paragraphs[1]
    assert [run.text for run in body.runs if run.bold] == ["「重要」"]
    assert [(link.text, link.url) for link in body.hyperlinks] == [
        ("the plan", "https://example.org/a")
    ]
    assert [cell.text for cell in document.tables[0].rows[1].cells] == ["1", "2"]
    assert "3. three\n\n4. four" in read_bytes(content, "draft.docx").text


@pytest.mark.parametrize(
    ("text", "bold"),
    [
        ("これは**「重要」**です", ["「重要」"]),
        ("**「甲」**と**「乙」**、AI**（人工知能）**2件", ["「甲」", "「乙」", "（人工知能）"]),
        ("**結論。**次に", ["結論。"]),
        ("港 ** 島 ** と`**「港」**`", []),
    ],
)
def test_bold_works_in_running_japanese(text, bold):
    assert html_of(text).xpath("//strong/text()") == bold


def test_text_never_becomes_markup_or_loads_anything():
    text = "</title><script>1</script> <img src=x> ![a](http://a.example) [b](javascript:1)"
    page = html_of(text)
    assert {each.tag for each in page.body.iter()} == {"body", "p", "a"}
    assert page.xpath("//@href") == ["http://a.example"]
    assert "<script>1</script>" in page.findtext(".//title")


@pytest.mark.parametrize(
    "text",
    [
        "[山田]: はい。",
        "5*3*2円",
        "a | b\n--|--\n1 | 2 | 3",
        "1. a\n2. b\n2027. That was the year.",
    ],
)
def test_what_markdown_would_drop_or_change_is_kept(text):
    assert export(text, "txt").content.decode() == text + "\n"
    assert read_bytes(export(text, "docx").content, "a.docx").text.split() == text.split()


@pytest.mark.parametrize("form", ["html", "docx"])
@pytest.mark.parametrize(
    "address",
    ["http://a.example/b", "HTTPS://a.example/?b=1", "mailto:a@b.example", "MailTo:a@b.example"],
)
def test_web_and_mail_links_stay_live(form, address):
    assert shown_and_linked(f"[the plan]({address})", form) == ("the plan", [address])
    assert shown_and_linked(f"<{address}>", form) == (address, [address])


@pytest.mark.parametrize("form", ["txt", "html", "docx"])
@pytest.mark.parametrize(
    "address",
    [
        *("file:///C:/資料/a%20b.txt", "FILE://host.example/a", r"\\host.example\share\_a_"),
        *("JavaScript:alert(1)", "java&#115;cript:1", "data:image/png;base64,AA=="),
        *("ms-word:ofe|u|https://a.example/b", "smb://host.example/a", "tel:+81-3-0000-0000"),
        *("../a.html", "#top", "//host.example/a", "httpx://a.example", "http:a"),
        *("<my notes.txt>", 'a.pdf "The plan"'),
    ],
)
def test_any_other_link_becomes_its_words_and_its_address(form, address):
    shown = f"See the plan ({address}) now."
    assert shown_and_linked(f"See [the **plan**]({address}) now.", form) == (shown, [])


@pytest.mark.parametrize("form", ["txt", "html", "docx"])
@pytest.mark.parametrize("text", ["<file:///a%20b/*c*>", "<TEL:110>", "a <javascript:alert(1)> b"])
def test_any_other_autolink_stays_as_typed(form, text):
    assert shown_and_linked(text, form) == (text, [])


@pytest.mark.parametrize("form", ["html", "docx"])
@pytest.mark.parametrize(
    ("text", "shown", "links"),
    [
        ("[<a@b.example>](tel:1)", "a@b.example (tel:1)", ["mailto:a@b.example"]),
        ("[<tel:1>](http://a.example)", "<tel:1>", ["http://a.example"]),
        ("# *[a](tel:1)* [b]() ![c](d.png)", "a (tel:1) b !c (d.png)", []),
    ],
)
def test_each_link_is_judged_by_itself(form, text, shown, links):
    assert shown_and_linked(text, form) == (shown, links)


def test_markdown_keeps_every_link_as_typed():
    assert export("[a](file:///b) <tel:1>", "md").content == b"[a](file:///b) <tel:1>\n"


def test_json_stays_as_it_is():
    text = '{"a_b_": "*x*"}'
    assert export(text, "txt").content.decode() == html_of(text).findtext(".//code") == text + "\n"


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("../a\r\nb:c", "a b c.md"),
        ("記事.md", "記事.md"),
        ("...", "draft.md"),
        ("\u202egpj", "gpj.md"),
    ],
)
def test_a_name_is_only_a_name(name, file):
    assert export("Text", "md", name).name == file


@given(st.lists(st.sampled_from([*"#*-_>|`[]()\n\n 　港a\0\x0b😀", "1. ", "|-|\n", "[a](b)"])))
def test_any_text_exports(pieces):
    assert all(export("".join(pieces), form).content for form in MEDIA_TYPES)


def test_too_many_lines_are_refused():
    with pytest.raises(RecipeEngineError, match="lines"):
        export("a\n" * (MAX_LINES + 1), "docx")


def test_text_as_people_type_it_keeps_its_form():
    text = "##　見出し\n\n    An *indented* paragraph.\n\n```\n##　code\n```"
    page = export(text, "html").content.decode()
    assert "<h2>見出し</h2>\n<p>An <em>indented</em> paragraph.</p>" in page
    assert "<code>##　code" in page


def test_tables_keep_their_alignment_and_stay_apart_in_word():
    table = "| a | b | c |\n|---|:-:|--:|\n| 1 | 2 | 3 |\n\n"
    document = docx.Document(io.BytesIO(export(2 * table, "docx").content))
    kinds = [type(each).__name__ for each in document.iter_inner_content()]
    assert kinds == ["Table", "Paragraph", "Table", "Paragraph"]
    cells = document.tables[1].rows[1].cells
    assert [each.paragraphs[0].alignment for each in cells] == [None, 1, 2]
    page = export(table, "html").content.decode()
    assert '<td style="text-align:right">' in page
    assert "style-src 'unsafe-inline'" in page
