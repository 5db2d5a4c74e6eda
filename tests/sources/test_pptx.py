from tests.sources.files import links, pptx, read, refusal, shape, slide, xml


def test_slides_come_in_their_order_with_the_title_first():
    first = slide(shape("Up 4%"), shape("Sales", "title"), shape("1", "sldNum"))
    second = slide(f"<p:grpSp>{shape('新航路')}{shape('5月から')}</p:grpSp>")
    source = read(pptx(first, second), "a.pptx")
    assert [(p.slide, p.text) for p in source.passages] == [
        (1, "Slide 1\nSales\nUp 4%"),
        (2, "Slide 2\n新航路\n5月から"),
    ]


def test_speaker_notes_are_kept_and_comments_reported():
    extra = {
        "ppt/slides/_rels/1.xml.rels": links(notesSlide="../notes.xml", comments="../remarks.xml"),
        "ppt/notes.xml": slide(shape("Say it slowly"), shape("1", "sldNum")),
    }
    source = read(pptx(slide(shape("Sales")), extra=extra), "a.pptx")
    assert source.text == "Slide 1\nSales\nSpeaker notes: Say it slowly"
    assert source.warnings[0].startswith("Comments on slide 1 were left out.")


def test_a_table_keeps_its_rows_and_loses_its_struck_text():
    def cell(*runs):
        return f"<a:tc><a:txBody><a:p>{''.join(runs)}</a:p></a:txBody></a:tc>"

    old = '<a:r><a:rPr strike="sngStrike"/><a:t>500</a:t></a:r>'
    row = cell("<a:r><a:t>Adult</a:t></a:r>") + cell(old, "<a:r><a:t>450</a:t></a:r>")
    table = f"<p:graphicFrame><a:tbl><a:tr>{row}</a:tr></a:tbl></p:graphicFrame>"
    assert read(pptx(slide(table)), "a.pptx").text == "Slide 1\nAdult | 450"


def test_a_chart_gives_its_values_as_shown():
    def points(*values):
        return "".join(f'<c:pt idx="{n}"><c:v>{each}</c:v></c:pt>' for n, each in enumerate(values))

    chart = (
        "<c:title><a:p><a:r><a:t>Turnout</a:t></a:r></a:p></c:title>"
        f"<c:ser><c:tx>{points('Harbour')}</c:tx><c:cat>{points(2022, 2026)}</c:cat>"
        f"<c:val><c:formatCode>0.0%</c:formatCode>{points(0.415, 0.5)}</c:val></c:ser>"
    )
    extra = {
        "ppt/slides/_rels/1.xml.rels": links(chart="../chart.xml"),
        "ppt/chart.xml": xml("c:chartSpace", chart),
    }
    data = pptx(slide('<p:graphicFrame><c:chart r:id="chart"/></p:graphicFrame>'), extra=extra)
    assert read(data, "a.pptx").text == (
        "Slide 1\nChart: Turnout\n| 2022 | 2026\nHarbour | 41.5% | 50.0%"
    )


def test_warnings_name_the_slides_that_gave_no_text():
    hidden = slide(shape("Draft"), attributes='show="0"')
    source = read(pptx(slide("<p:pic/>"), hidden, slide(shape("Sales"))), "a.pptx")
    assert source.text == "Slide 3\nSales"
    assert source.warnings == (
        "No text was found on slide 1. To have pictures read, save the file as PDF.",
        "Left out as hidden: slide 2. Unhide to include.",
    )


def test_a_deck_of_pictures_is_refused_as_a_scan():
    data = pptx(slide("<p:pic/>"), extra={"ppt/media/image1.png": "picture"})
    assert refusal(data, "a.pptx").code == "source_no_text"
