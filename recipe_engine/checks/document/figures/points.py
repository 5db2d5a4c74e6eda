"""A ・ between digits, which is a decimal point in M6・8 and makes a list in 3・4階."""

import re

# Three numbers in a row are a list, and nothing else.
_POINT = re.compile(r"(?<![0-9.・])([0-9]++)・(?=[0-9]++(?![.・][0-9]))")


def with_decimal_points(text: str) -> str:
    """The other way to read a text. Every position stays as it is."""
    return _POINT.sub(r"\1.", text) if "・" in text else text
