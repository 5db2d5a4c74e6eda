"""Read a PowerPoint presentation as a passage for each slide, with its speaker notes."""

from collections.abc import Iterable

from recipe_engine.sources import limits, refusals
from recipe_engine.sources.appearance import HIDDEN
from recipe_engine.sources.drawings import Drawings
from recipe_engine.sources.extract import Extract, name_numbers
from recipe_engine.sources.package import Element, Package
from recipe_engine.sources.pictures_unread import UNREAD
from recipe_engine.sources.slide_order import SlideLayouts, role
from recipe_engine.sources.slide_view import SlideView


def read(data: bytes, extract: Extract) -> None:
    package = Package(data, extract.budget)
    main = package.main_part() or ""
    presentation = package.parse(main)
    layouts = SlideLayouts(package, presentation)
    entries = presentation.findall("{*}sldIdLst/{*}sldId")
    extract.budget.spend(limits.PAGES, len(entries))
    hidden, blank, commented, pictured = [], [], [], []
    for number, entry in enumerate(entries, 1):
        part = package.follow(main, entry)
        slide = package.parse(part)
        if slide.get("show") in ("0", "false"):
            hidden.append(number)
            continue
        if package.has_comments(part):
            commented.append(number)
        drawings = Drawings(package, part, extract, f"slide {number}")
        view = SlideView(layouts, slide, part)
        for unseen in view.invisible_texts():
            if (unseen.text or "").strip():
                extract.warn(HIDDEN)
                unseen.text = " "  # The words on each side of it stay apart.
        shapes, outside = layouts.in_reading_order(slide, part)
        for shape in outside:
            drawings.leave_out(shape)
        text = _text(shapes, drawings, skipped={"sldNum"})
        if not text:
            blank.append(number)
        elif view.has_large_pictures():
            pictured.append(number)
        notes_page = package.parse_linked(part, "notesSlide").iterfind("{*}cSld/{*}spTree/*")
        if notes := _text(notes_page, drawings, skipped={"sldNum", "hdr", "ftr", "dt"}):
            text = f"{text}\nSpeaker notes: {notes}".lstrip()
        if text:
            extract.add(f"Slide {number}\n{text}", slide=number)
    if blank and not extract.passages and package.has_pictures():
        raise refusals.no_text_layer()
    if blank:
        extract.warn(f"No text was found on {name_numbers('slide', blank)}. {refusals.SAVE_AS_PDF}")
    if pictured:
        extract.warn(UNREAD.format(name_numbers("slide", pictured)))
    if commented:
        extract.warn_comments(f"on {name_numbers('slide', commented)}")
    if hidden:
        extract.warn(f"Left out as hidden: {name_numbers('slide', hidden)}. Unhide to include.")


def _text(shapes: Iterable[Element], drawings: Drawings, skipped: set[str]) -> str:
    """Read shapes, title first, without placeholders of the `skipped` roles."""
    kept = sorted((s for s in shapes if role(s) not in skipped), key=lambda s: role(s) != "title")
    return "\n".join(block for shape in kept for block in drawings.blocks(shape) if block)
