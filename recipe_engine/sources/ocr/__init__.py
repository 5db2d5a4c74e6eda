"""Read the text in a picture of a page, on this machine. This file needs no extra to import."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from recipe_engine.sources.extract import Extract, name_numbers
from recipe_engine.sources.limits import Limit
from recipe_engine.sources.refusals import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

PAGES = Limit(200, "200 scanned pages")

_EXTRA_MODULES = ("rapidocr", "onnxruntime", "PIL", "pi_heif")


def is_installed() -> bool:
    return all(map(find_spec, _EXTRA_MODULES))


def not_installed() -> Refusal:
    return Refusal(
        "source_no_text",
        "is a scan or a picture, and OCR is not installed. In a copy of Recipe Engine, run "
        '`pip install ".[embedded]"`.',
    )


def read_page(image: "Image", extract: Extract, page: int | None = None) -> str:
    """Give a page's text in reading order. Warnings about it name `page`."""
    extract.budget.spend(PAGES, 1)
    from recipe_engine.sources.ocr.page import read

    return read(image, extract, page)


def warn_machine_read(extract: Extract, pages: Sequence[int]) -> None:
    if pages:
        extract.warn(
            f"A machine read the text of {name_numbers('page', pages)} (OCR). "
            "Compare figures, names and quotes with the original."
        )
