"""Read a photo or a scan as a passage for each page."""

from io import BytesIO

from recipe_engine.sources import ocr
from recipe_engine.sources.extract import Extract


def read(data: bytes, extract: Extract) -> None:
    if not ocr.is_installed():
        raise ocr.not_installed()
    from PIL import Image, ImageSequence

    for number, frame in enumerate(ImageSequence.Iterator(Image.open(BytesIO(data))), 1):
        extract.add(ocr.read_page(frame, extract, number), page=number, machine="read")
