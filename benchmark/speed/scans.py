"""Measures OCR on pages that it sets from public texts. See docs/accuracy.md."""

import argparse
import io
import json
import re
import time
import unicodedata
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageFont
from rapidfuzz.distance import Levenshtein

from recipe_engine.sources.reading import read_bytes

_A4 = (2480, 3508)
_MARGIN, _SIZE, _LINE = 300, 44, 72  # 10.5 points at 300 dpi.
_CHARACTERS = {"en": 2800, "ja": 1300}
_FILES = {"en": "summedits", "ja": "jhars"}


def _worn(page: Image.Image) -> Image.Image:
    askew = page.rotate(1.5, Image.Resampling.BICUBIC, fillcolor=255)
    small = askew.filter(ImageFilter.GaussianBlur(1.2)).reduce(2)
    return Image.blend(small, Image.effect_noise(small.size, 60), 0.2)


_CONDITIONS: dict[str, Callable[[Image.Image], Image.Image]] = {
    "clean, 300 dpi": lambda page: page,
    "turned 90°": lambda page: page.rotate(90, expand=True),
    "upside down": lambda page: page.rotate(180),
    "150 dpi, askew, blurred, noisy": _worn,
}


def texts(folder: Path, language: str, split: str) -> Iterator[str]:
    rows = (folder / f"{_FILES[language]}-{split}.jsonl").read_text(encoding="utf-8").splitlines()
    whole = " ".join(" ".join(json.loads(row)["source"].split()) for row in rows)
    length = _CHARACTERS[language]
    return (whole[start : start + length] for start in range(0, len(whole), 7 * length))


def page_of(text: str, font_file: str, *, is_vertical: bool = False) -> Image.Image:
    page, font = Image.new("L", _A4, 255), ImageFont.truetype(font_file, _SIZE)
    room = _A4[is_vertical] - 2 * _MARGIN
    direction = "ttb" if is_vertical else None
    lines = [""]
    for word in re.findall(r"[!-~’“”]+ ?|.", text):
        if font.getlength(lines[-1] + word, direction=direction) > room:
            lines.append("")
        lines[-1] += word
    for number, line in enumerate(lines):
        step = _MARGIN + number * _LINE
        place = (_A4[0] - step, _MARGIN) if is_vertical else (_MARGIN, step)
        ImageDraw.Draw(page).text(place, line, 0, font, direction=direction)
    return page


def comparable(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).translate(str.maketrans("‘’“”", "''\"\""))
    return "".join(plain.split())


def row(title: str, pages: list[tuple[str, Image.Image]]) -> str:
    wrong = total = 0
    began = time.perf_counter()
    for text, page in pages:
        page.save(file := io.BytesIO(), "PNG", compress_level=1)
        read = read_bytes(file.getvalue(), "page.png").text
        wrong += Levenshtein.distance(comparable(text), comparable(read))
        total += len(comparable(text))
    seconds = (time.perf_counter() - began) / len(pages)
    return f"| {title} | {total:,} | {wrong / total:.2%} | {seconds:.0f} s |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path, help="The folder of the SummEdits and JHARS files.")
    parser.add_argument("--en", nargs="+", required=True, metavar="FONT")
    parser.add_argument("--ja", nargs="+", required=True, metavar="FONT")
    parser.add_argument("--split", choices=("tune", "report"), default="report")
    parser.add_argument("--pages", type=int, default=4)
    options = parser.parse_args()
    print("| Page | Characters | Wrong | Time a page |\n|---|---|---|---|")
    for language, name in (("en", "English"), ("ja", "Japanese")):
        fonts = getattr(options, language)
        chosen = islice(texts(options.texts, language, options.split), options.pages)
        samples = [(text, fonts[number % len(fonts)]) for number, text in enumerate(chosen)]
        for title, change in _CONDITIONS.items():
            pages = [(text, change(page_of(text, font))) for text, font in samples]
            print(row(f"{name}, {title}", pages), flush=True)
    vertical = [(text, page_of(text, font, is_vertical=True)) for text, font in samples]
    print(row("Japanese, vertical, 300 dpi", vertical))


if __name__ == "__main__":
    main()
