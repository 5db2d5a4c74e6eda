"""Hold a stretch of text with its place, measured along its own direction of writing."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

Rectangle = tuple[float, float, float, float]  # Left, bottom, right, top.

# A vertical line of Japanese is read like a horizontal one that was turned to point down.
DOWN = 270
JAPANESE = "\u2e80-\u9fff\uf900-\ufaff\ufe10-\ufe4f\uff00-\uffef\U00020000-\U0003ffff"
SENTENCE_END = re.compile(r"[.?!:。？！][\"'”’)）」』]*$")
is_japanese = re.compile(f"[{JAPANESE}]").match


class Gap(NamedTuple):
    """A wide space within a box, before the character `at`."""

    at: int
    start: float
    end: float


@dataclass(slots=True)
class Box:
    """`angle` is in degrees, anticlockwise. `order` is its turn to be read."""

    text: str
    start: float
    end: float
    base: float
    size: float
    angle: int = 0
    order: float = 0
    follows_space: bool = False
    follows_rule: bool = False
    is_in_table: bool = False
    gaps: tuple[Gap, ...] = ()

    def on_page(self) -> Rectangle:
        """Give the place of the letters' bodies."""
        return turned((self.start, self.base, self.end, self.base + 0.7 * self.size), -self.angle)


def along(x: float, y: float, angle: int) -> tuple[float, float]:
    cos, sin = _direction(angle)
    return x * cos + y * sin, y * cos - x * sin


def turned(rectangle: Rectangle, angle: int) -> Rectangle:
    if not angle:
        return rectangle
    corners = [along(x, y, angle) for x in rectangle[::2] for y in rectangle[1::2]]
    xs, ys = zip(*corners, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def upright(rules: Iterable[Rectangle], angle: int) -> list[Rectangle]:
    """Give the lines that stand across text of that direction, from the left."""
    found = (turned(rule, angle) for rule in rules)
    return sorted(rule for rule in found if rule[3] - rule[1] > max(4, rule[2] - rule[0]))


def angle_of(x: float, y: float) -> int:
    """Give a direction. One that is a little askew, as in a scan, counts as straight."""
    degrees = round(math.degrees(math.atan2(y, x)))
    straight = round(degrees / 90) * 90
    return (straight if abs(degrees - straight) < 5 else degrees) % 360


def rows_of(boxes: Iterable[Box]) -> list[list[Box]]:
    """Group boxes of one direction by the line that they stand on, from the top."""
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: -box.base):
        if rows and _is_level(rows[-1][0], box):
            rows[-1].append(box)
        else:
            rows.append([box])
    return [sorted(row, key=lambda box: box.start) for row in rows]


def _is_level(upper: Box, lower: Box) -> bool:
    small, large = sorted((upper.size, lower.size))
    return upper.base - lower.base <= max(0.55 * small, min(0.45 * large, 0.8 * small))


def by_angle(boxes: list[Box]) -> list[list[Box]]:
    angles = dict.fromkeys(box.angle for box in boxes)
    return [[box for box in boxes if box.angle == angle] for angle in angles]


def joined(texts: Iterable[str]) -> str:
    """Join the parts of one line or cell. Japanese has no spaces between its words."""
    return re.sub(f"(?<=[{JAPANESE}])\0(?=[{JAPANESE}])", "", "\0".join(texts)).replace("\0", " ")


@lru_cache(maxsize=720)
def _direction(angle: int) -> tuple[float, float]:
    return math.cos(math.radians(angle)), math.sin(math.radians(angle))
