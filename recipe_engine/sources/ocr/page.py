"""Find the lines in a picture of a page, turn them the right way up, and read them."""

import math
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image
from PIL.ImageOps import autocontrast
from rapidocr import RapidOCR
from rapidocr.utils.process_img import get_rotate_crop_image

from recipe_engine.sources.layout.boxes import Box, rows_of
from recipe_engine.sources.layout.columns import lines_of
from recipe_engine.sources.layout.margins import Page, line_numbers
from recipe_engine.sources.layout.phrases import without_furigana

_Pixels = NDArray[np.uint8]
_Corners = NDArray[np.float32]  # Clockwise from the top left.

_LEAST_SCORE = 0.6
_LINES_TRIED = 5


class _Found(NamedTuple):
    """`picture` is the line lying on its side if it is tall, as the recogniser takes it."""

    corners: _Corners
    picture: _Pixels
    is_tall: bool


def read(image: Image) -> tuple[Page, bool]:
    """Give the page, and say whether some of its text could not be read."""
    pixels = np.ascontiguousarray(
        np.asarray(autocontrast(image.convert("RGB"), preserve_tone=True))[:, :, ::-1]
    )
    found = _find(pixels)
    if turns := _turns_needed(found):
        pixels = np.ascontiguousarray(np.rot90(pixels, turns))
        found = _find(pixels)
    readings = _recognise([each.picture for each in found])
    skew = _skew(found)
    boxes = [
        _box(each.corners, text.strip(), skew)
        for each, (text, score) in zip(found, readings, strict=True)
        if text.strip() and score >= _LEAST_SCORE
    ]
    has_illegible = any(score < _LEAST_SCORE and len(text) > 3 for text, score in readings)
    boxes = without_furigana([box for row in rows_of(boxes) for box in row])
    numbers = set(map(id, line_numbers(boxes)))
    boxes = [box for box in boxes if id(box) not in numbers]
    for order, box in enumerate(boxes):
        box.order = order
    return Page(lines_of(boxes), (0, -len(pixels), pixels.shape[1], 0)), has_illegible


@cache
def _engine() -> Any:
    """Its models come with the package, so nothing is downloaded."""
    # With the package's own mean and deviation, nothing is found on a page that has few words.
    trained_with = {"Det.mean": [0.485, 0.456, 0.406], "Det.std": [0.229, 0.224, 0.225]}
    return RapidOCR(params={"Global.log_level": "critical", "Rec.rec_batch_num": 1, **trained_with})


def _find(pixels: _Pixels) -> list[_Found]:
    boxes = _engine()(pixels, use_det=True, use_cls=False, use_rec=False).boxes
    found = []
    for corners in () if boxes is None else np.asarray(boxes, np.float32):
        width, height = (math.dist(corners[0], corners[other]) for other in (1, 3))
        if min(width, height) >= 4:
            picture = get_rotate_crop_image(pixels, corners.copy())
            found.append(_Found(corners, picture, height >= 1.5 * width))
    return found


def _turns_needed(found: list[_Found]) -> int:
    """Count the quarter turns, anticlockwise, after which the lines run from left to right.

    A vertical line of Japanese is read lying on its side, so such a page is turned once too.
    """
    longest = sorted(found, key=lambda each: -each.picture.shape[1] / len(each.picture))
    is_tall = sum(each.is_tall for each in longest[:9]) * 2 > len(longest[:9])
    pictures = [each.picture for each in longest if each.is_tall == is_tall][:_LINES_TRIED]
    upright, upside_down = (
        sum(len(text) * score**4 for text, score in _recognise([np.rot90(p, n) for p in pictures]))
        for n in (0, 2)
    )
    return is_tall + 2 * (upside_down > upright)


def _recognise(pictures: list[_Pixels]) -> list[tuple[str, float]]:
    if not pictures:
        return []
    result = _engine().recognize_txt(list(map(np.ascontiguousarray, pictures)))
    return list(zip(result.txts, result.scores, strict=True))


def _skew(found: list[_Found]) -> float:
    edges = [each.corners[1] - each.corners[0] for each in found if not each.is_tall]
    x, y = np.sum([edge * np.hypot(*edge) for edge in edges], axis=0) if edges else (1, 0)
    return math.atan2(y, x)


def _box(corners: _Corners, text: str, skew: float) -> Box:
    xs = corners @ (math.cos(skew), math.sin(skew))
    ys = corners @ (math.sin(skew), -math.cos(skew))
    # The detector leaves a margin around the letters.
    size = 0.8 * min(math.dist(corners[0], corners[other]) for other in (1, 3))
    if len(text) < 3:
        size = 0.8 * math.dist(corners[0], corners[3])
    start, end = xs.min() + 0.15 * size, xs.max() - 0.15 * size
    return Box(text, float(start), float(max(start, end)), float(ys.mean() - 0.35 * size), size)
