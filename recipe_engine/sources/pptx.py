"""Read a PowerPoint presentation as a passage for each slide, with its speaker notes."""

from recipe_engine.sources import limits, refusals
from recipe_engine.sources.drawings import Drawings
from recipe_engine.sources.extract import Extract, name_numbers
from recipe_engine.sources.package import Element, Package, attribute, find

_TITLES = {"title", "ctrTitle"}


def read(data: bytes, extract: Extract) -> None:
    package = Package(data, extract.budget)
    main = package.main_part() or ""
    entries = package.parse(main).findall("{*}sldIdLst/{*}sldId")
    extract.budget.spend(limits.PAGES, len(entries))
    hidden, blank, commented = [], [], []
    for number, entry in enumerate(entries, 1):
        part = package.follow(main, entry)
        slide = package.parse(part)
        if slide.get("show") in ("0", "false"):
            hidden.append(number)
            continue
        if package.has_comments(part):
            commented.append(number)
        drawings = Drawings(package, part, extract, f"slide {number}")
        text = _text(slide, drawings, skipped={"sldNum"})
        if not text:
            blank.append(number)
        notes_page = package.parse_linked(part, "notesSlide")
        if notes := _text(notes_page, drawings, skipped={"sldNum", "hdr", "ftr", "dt"}):
            text = f"{text}\nSpeaker notes: {notes}".lstrip()
        if text:
            extract.add(f"Slide {number}\n{text}", slide=number)
    if blank and not extract.passages and package.has_pictures():
        raise refusals.no_text_layer()
    if blank:
        extract.warn(
            f"No text was found on {name_numbers('slide', blank)}. Pictures of text need OCR."
        )
    if commented:
        extract.warn_comments(f"on {name_numbers('slide', commented)}")
    if hidden:
        extract.warn(f"Left out as hidden: {name_numbers('slide', hidden)}. Unhide to include.")


def _text(page: Element, drawings: Drawings, skipped: set[str]) -> str:
    """Read a slide or notes page, title first, without placeholders of the `skipped` roles."""
    shapes = [s for s in page.iterfind("{*}cSld/{*}spTree/*") if _role(s) not in skipped]
    shapes.sort(key=lambda shape: _role(shape) not in _TITLES)
    return "\n".join(block for shape in shapes for block in drawings.blocks(shape) if block)


def _role(shape: Element) -> str | None:
    return attribute(find(shape, "nvSpPr/nvPr/ph"), "type")
