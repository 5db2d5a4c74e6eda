"""Read the text in a picture of a page, on this machine. This file needs no extra to import."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from recipe_engine.sources.extract import Extract
from recipe_engine.sources.layout.margins import Page
from recipe_engine.sources.limits import Limit
from recipe_engine.sources.refusals import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

PAGES = Limit(100, "100 scanned pages", 60)
MOST_PIXELS_ACROSS = 5000
CURE = 'In a copy of Recipe Engine, run `pip install ".[embedded]"`.'
MACHINE_READ = "A machine read the text of {} (OCR). Compare figures and names with the original."


def is_installed() -> bool:
    return all(map(find_spec, ("rapidocr", "onnxruntime", "pi_heif")))


def not_installed() -> Refusal:
    return Refusal("source_no_text", f"is a scan or a picture, and OCR is not installed. {CURE}")


def read_page(image: "Image", extract: Extract, number: int) -> Page:
    from recipe_engine.sources.ocr.page import read

    page, has_illegible = read(image)
    if has_illegible and page.lines:
        extract.warn(f"Some text on page {number} was too unclear to read.")
    return page
