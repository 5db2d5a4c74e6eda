import pytest

from tests.sources.files import read, refusal

STORY = [
    f"The {ordinal} ferry of the day will leave the harbour earlier from May, the council said on "
    "Tuesday, after islanders complained that they could not reach the mainland in time for work."
    for ordinal in ("first", "second", "third", "last")
]
PARAGRAPHS = "".join(f"<p>{text}</p>" for text in STORY)
LINKS = '<ul><li><a href="/a">Acme Ferries</a></li><li><a href="/b">Bay Lines</a></li></ul>'


def page(body):
    return read(f"<!doctype html><html><body>{body}</body></html>", "a.html")


def lines(body):
    return [passage.text for passage in page(body).passages]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<p>Fares\n <b>ri</b>se&nbsp;&amp; fall<br>again</p>", ["Fares rise & fall", "again"]),
        ("<ruby>東海林<rp>(</rp><rt>しょうじ</rt><rp>)</rp></ruby>氏", ["東海林氏"]),
        ("<script>let a</script><style>p {}</style><!-- draft -->Shown", ["Shown"]),
        ("<p>10<sup>2</sup> at <del>500</del><ins>450</ins><s></s></p>", ["10² at 450"]),
        ('<ol start="3"><li>Third<li>Fourth</ol>', ["3. Third", "4. Fourth"]),
        ("One</body></html><p>Two", ["One", "Two"]),
        ("<blockquote>No.<footer>Ann Lee</footer></blockquote>", ["No.", "Ann Lee"]),
        (
            '<table><tr><th rowspan="2">Adult<td>Single<td>450<tr><td>Return<td>800</table>',
            ["Adult | Single | 450", "| Return | 800"],
        ),
    ],
)
def test_text_reads_as_a_browser_shows_it(body, expected):
    assert lines(body) == expected


def test_the_article_is_kept_whole_and_the_site_left_out_with_a_warning():
    source = page(
        f"<nav>{LINKS}</nav><article><h1>Earlier ferries</h1><p>14 April</p>{PARAGRAPHS}"
        '<table><tr><td>Adult<td>450</table><div class="sidebar">Built in 1990</div>'
        "<footer>Call Ann</footer></article><footer>All rights reserved</footer>"
    )
    assert [passage.text for passage in source.passages] == [
        "Earlier ferries",
        "14 April",
        *STORY,
        "Adult | 450",
        "Built in 1990",
        "Call Ann",
    ]
    [warning] = source.warnings
    assert 'such as "All rights reserved"' in warning


def test_a_page_that_is_only_an_article_has_no_warning():
    assert page(f"<h1>Earlier ferries</h1>{PARAGRAPHS}").warnings == ()


@pytest.mark.parametrize("lead", ["These companies were fined:", "対象は次のとおりです。"])
def test_links_that_a_sentence_leads_into_are_kept(lead):
    assert lines(f"<p>{lead}</p>{LINKS}") == [lead, "- Acme Ferries", "- Bay Lines"]


def test_other_lists_of_links_are_reported():
    source = page(f"<h1>Fines</h1>{LINKS}")
    assert source.text == "Fines"
    assert "Acme Ferries" in source.warnings[0]


def test_a_menu_after_the_article_takes_its_heading_with_it():
    body = f"<article>{PARAGRAPHS}</article><div><h2>Most read</h2>{LINKS}</div>"
    assert lines(body) == STORY


def test_the_title_stands_in_for_a_missing_headline():
    markup = '<meta charset="shift_jis"><title>運休のお知らせ</title><p>㈱山﨑汽船は運休します。'
    assert (
        read(markup.encode("cp932"), "a.htm").text == "運休のお知らせ\n\n㈱山﨑汽船は運休します。"
    )


def test_a_page_filled_by_scripts_says_what_to_do():
    error = refusal('<div id="app"></div><script>start()</script>', "a.html")
    assert error.code == "source_empty"
    assert "print it to PDF" in error.message
