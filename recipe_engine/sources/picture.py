"""Read a photo or a scan, as a passage for each page."""

from io import BytesIO

from recipe_engine.sources import limits, ocr
from recipe_engine.sources.extract import Extract, name_numbers
from recipe_engine.sources.pdf_cleanup import BLANK, page_texts

_PIXELS = limits.Limit(150_000_000, "150,000,000 pixels")


def read(data: bytes, extract: Extract) -> None:
    if not ocr.is_installed():
        raise ocr.not_installed()
    from pi_heif import register_heif_opener
    from PIL import Image, ImageOps

    register_heif_opener()
    Image.MAX_IMAGE_PIXELS = None
    # Pillow would hand some other formats to outside programs.
    file = Image.open(BytesIO(data), formats=("PNG", "JPEG", "TIFF", "HEIF", "WEBP", "GIF", "BMP"))
    # In other formats, further frames are previews or an animation.
    count = getattr(file, "n_frames", 1) if file.format == "TIFF" else 1
    extract.budget.spend(ocr.PAGES, count)
    pages = []
    for number in range(1, count + 1):
        if number > 1:
            file.seek(number - 1)
        _PIXELS.check(file.width * file.height)
        image = ImageOps.exif_transpose(file)
        if image.mode.startswith("I"):  # Converting would cut 16 bits off, and not scale them.
            image = image.convert("I").point(lambda value: value / 256)
        if image.has_transparency_data:
            image = Image.alpha_composite(
                Image.new("RGBA", image.size, "white"), image.convert("RGBA")
            )
        image = image.convert("RGB")
        across, down = file.info.get("dpi") or (0, 0)
        if across and down and across > 1.5 * down:  # A fax has half as many lines as columns.
            image = image.resize((image.width, round(image.height * min(across / down, 4))))
        image.thumbnail((ocr.MOST_PIXELS_ACROSS,) * 2)
        pages.append(ocr.read_page(image, extract, number))
    for number, text in enumerate(page_texts(pages), 1):
        extract.add(text, page=number, machine="read")
    for warning, has_lines in ((ocr.MACHINE_READ, True), (BLANK, False)):
        numbers = [n for n, page in enumerate(pages, 1) if bool(page.lines) == has_lines]
        if numbers and extract.passages:
            extract.warn(warning.format(name_numbers("page", numbers)))
