import pytest

from recipe_engine.sources.symbol_fonts import in_unicode


@pytest.mark.parametrize(
    ("stored", "font", "shown"),
    [
        ("40 m", "Symbol", "40 μ"),
        ("\uf06d\uf0b3", "BCDEEE+SymbolMT", "μ≥"),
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
