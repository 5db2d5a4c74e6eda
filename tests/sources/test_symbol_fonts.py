import pytest

from recipe_engine.sources.symbol_fonts import in_unicode
from tests.sources.files import docx, links, paragraph, pptx, read, run, slide, xlsx, xml


@pytest.mark.parametrize(
    ("stored", "font", "shown"),
    [
        ("40 m", "Symbol", "40 μ"),
        ("\uf06d\uf0b3", "Symbol MT", "μ≥"),
        ("µ × μ ≥ ±", "Symbol", "µ × μ ≥ ±"),
        ("\uf0a8þý\x8c", "Wingdings-Regular", "☐☑☒➊"),
        ("Œ", "wingdings", "➊"),
        ("£RT", "Wingdings 2", "☐☑☒"),
        ("pq", "Wingdings3", "▲▼"),
        ("a", "Webdings", "✔"),
        ("48nq¬", "ZapfDingbatsITC", "✔✘■☐①"),
        ("40 mg", "Segoe UI Symbol", "40 mg"),
        ("40 mg", "Symbola", "40 mg"),
        ("40 mg", "", "40 mg"),
    ],
)
def test_text_reads_as_its_font_shows_it(stored, font, shown):
    assert in_unicode(stored, font) == shown


SYMBOL = '<w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/>'


def in_word(*pieces):
    styles = f'<w:style w:styleId="Greek"><w:rPr>{SYMBOL}</w:rPr></w:style>'
    return docx(paragraph(*pieces), styles=styles)


def on_a_slide(font, letter):
    runs = [("", "40 "), (font, letter), ('<a:sym typeface="Symbol"/>', "g")]
    text = "".join(f"<a:r><a:rPr>{fonts}</a:rPr><a:t>{words}</a:t></a:r>" for fonts, words in runs)
    return pptx(slide(f"<p:sp><p:txBody><a:p>{text}</a:p></p:txBody></p:sp>"))


def in_a_cell(style, runs):
    fonts = '<font><name val="Arial"/></font><font><name val="Symbol"/></font>'
    styles = f'<fonts>{fonts}</fonts><cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs>'
    parts = {
        "xl/_rels/workbook.xml.rels": links(
            worksheet="sheet.xml", sharedStrings="strings.xml", styles="styles.xml"
        ),
        "xl/styles.xml": xml("styleSheet", styles),
        "xl/strings.xml": xml("sst", f"<si>{runs}</si>"),
    }
    return xlsx(f'<row><c t="s" s="{style}"><v>0</v></c></row>', parts)


def cell_run(text, font):
    return f'<r><rPr><rFont val="{font}"/></rPr><t>{text}</t></r>'


DOSES = {
    "run.docx": in_word("40 ", run("m", SYMBOL), "g"),
    "run-style.docx": in_word("40 ", run("m", '<w:rStyle w:val="Greek"/>'), "g"),
    "paragraph-style.docx": in_word(
        '<w:pPr><w:pStyle w:val="Greek"/></w:pPr>', "40 m", run("g", '<w:rFonts w:ascii="Arial"/>')
    ),
    "latin.pptx": on_a_slide('<a:latin typeface="Symbol"/>', "m"),
    "sym.pptx": on_a_slide('<a:sym typeface="Symbol"/>', "\uf06d"),
    "run.xlsx": in_a_cell(0, f"<r><t>40 </t></r>{cell_run('m', 'Symbol')}{cell_run('g', 'Arial')}"),
    "cell.xlsx": in_a_cell(1, f"<r><t>40 m</t></r>{cell_run('g', 'Arial')}"),
}


@pytest.mark.parametrize("name", DOSES)
def test_micrograms_are_not_read_as_milligrams(name):
    assert read(DOSES[name], name).text.splitlines()[-1] == "40 μg"


@pytest.mark.parametrize(("unit", "status"), [("μg", "passed"), ("µg", "passed"), ("mg", "failed")])
def test_only_the_true_dose_passes(make_engine, unit, status):
    source = read(DOSES["run.docx"], "a.docx")
    findings = make_engine().check(f"The dose is 40 {unit}.", sources=[source]).findings
    assert [each.status for each in findings if each.check == "numbers"] == [status]
