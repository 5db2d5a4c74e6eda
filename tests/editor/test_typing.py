"""The rich text: formats, pasting, and input methods."""

import pytest
from playwright.sync_api import expect

from tests.editor.journalist import DRAFT
from tests.stand_in import says

pytestmark = pytest.mark.browser

# Model-written, in the form in which Word for Windows fills the clipboard.
FROM_WORD = """<html xmlns:o="urn:schemas-microsoft-com:office:office"><head>
<meta name=Generator content="Microsoft Word 15"><style><!-- p.MsoNormal {margin:0cm} --></style>
</head><body lang=EN-GB style='tab-interval:36.0pt'><!--StartFragment-->
<p class=MsoTitle>Fares<o:p></o:p></p>
<p class=MsoNormal>It is <b style='mso-bidi-font-weight:normal'>dear</b>,
at <span class=msoDel><del cite="mailto:A">£3</del></span><span class=msoIns><ins>£4</ins></span
><span style='display:none;mso-hide:all'> unconfirmed</span>&nbsp;for 120<a href="#_ftn1"><span
class=MsoFootnoteReference><![if !supportFootnotes]><span>[1]</span><![endif]></span></a>
people<span class=MsoCommentReference><a class=msocomanchor
href="#_msocom_1">[AL1]</a></span>.<o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
<p class=MsoListParagraphCxSpFirst style='text-indent:-18.0pt;mso-list:l0 level1 lfo1'><![if
!supportLists]><span style='font-family:Symbol'><span style='mso-list:Ignore'>·<span
style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp; </span></span></span><![endif]>Adults</p>
<p class=MsoListParagraphCxSpLast style='mso-list:l0 level2 lfo1'><span
style='mso-list:Ignore'>1.<span>&nbsp; </span></span><span
style='font-style: italic'>Peak</span></p>
<table class=MsoTableGrid><tr><td><p class=MsoNormal>Year</p></td><td><p>Fare</p></td></tr>
<tr><td colspan=2><p>Not</p><p>set</p></td></tr></table>
<div style='mso-element:comment-list'><p class=MsoCommentText>Our source is Bo.</p></div>
<!--EndFragment--></body></html>"""


def test_formats_are_made_by_buttons_and_keys_and_show_no_marks(journalist):
    keyboard = journalist.page.keyboard
    journalist.open_run(says("Ferry"))
    journalist.move_cursor("Control+End")
    journalist.button("Headline").click()
    expect(journalist.button("Headline")).to_have_attribute("aria-pressed", "true")
    keyboard.type("\nIt is ")
    keyboard.press("Control+b")
    keyboard.type("new")
    keyboard.press("Control+b")
    keyboard.type(" [sic], 2 * 3.\n- One\nTwo")
    journalist.sees_saved("# Ferry\n\nIt is **new** [sic], 2 * 3.\n\n- One\n- Two")
    journalist.sees("Ferry", "It is new [sic], 2 * 3.", "OneTwo")


def test_a_paste_from_word_keeps_its_form_and_only_its_visible_text(journalist):
    journalist.open_run()
    journalist.draft.press("Control+a")
    journalist.paste(journalist.draft, html=FROM_WORD, plain="Fares")
    journalist.sees_saved(
        "# Fares\n\nIt is **dear**, at £4 for 120[¹] people.\n\n- Adults\n  1. *Peak*\n\n"
        "| Year | Fare |\n| --- | --- |\n| Not set |  |"
    )


def test_no_check_or_save_interrupts_a_composition(journalist):
    page = journalist.page
    journalist.open_run()
    held = []
    page.route("**/text", lambda route: held.append(route))
    with page.expect_request("**/text"):
        journalist.type_at_end(" 12 crew")
    journalist.draft.evaluate(
        "box => box.addEventListener('compositionend', () => window.ended = 1)"
    )

    # The composition stands right after a figure that the held answer is about to mark.
    for _ in range(5):
        page.keyboard.press("ArrowLeft")
    input_method = page.context.new_cdp_session(page)
    for typed in ("に", "にん"):
        caret = {"selectionStart": len(typed), "selectionEnd": len(typed)}
        input_method.send("Input.imeSetComposition", {"text": typed, **caret})
        if typed == "に":
            with page.expect_response("**/text"):
                held[0].continue_()
            page.evaluate("dispatchEvent(new Event('focus'))")
            page.wait_for_timeout(1500)
    assert (page.evaluate("window.ended"), len(held)) == (None, 1)
    expect(journalist.draft.locator(".failed")).to_have_text(["190"])

    page.unroute("**/text")
    input_method.send("Input.insertText", {"text": "人"})
    journalist.sees_saved(f"{DRAFT} 12人 crew")
    expect(journalist.draft.locator(".failed")).to_have_count(2)


def test_a_long_draft_is_marked_wherever_one_goes(journalist):
    keyboard, lines = journalist.page.keyboard, [f"It has {n + 200} seats." for n in range(90)]
    journalist.open_run(says("\n\n".join(lines)))
    journalist.move_cursor("Control+End")
    keyboard.type("Z")
    expect(journalist.draft.locator(".failed", has_text="289")).to_be_in_viewport()
    journalist.move_cursor("Control+Home")
    keyboard.type("A")
    journalist.sees_saved("A" + "\n\n".join(lines) + "Z")
    journalist.checks.get_by_role("button", name="sources 260").click()
    expect(journalist.draft.locator(".failed", has_text="259")).to_be_in_viewport()
    journalist.move_cursor("Control+Shift+End")
    keyboard.press("Delete")
    journalist.sees_saved("A")
