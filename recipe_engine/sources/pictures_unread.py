"""Tell whether a page or a slide has pictures, large enough to hold text, beside its real text."""

from collections.abc import Iterable, Sequence

from recipe_engine.sources.layout.boxes import Rectangle

UNREAD = "Large pictures on {} were not read. If they hold text, add them as sources."
_LARGE = 0.25


def has_large_pictures(
    page: Rectangle, pictures: Iterable[Rectangle], texts: Sequence[tuple[Rectangle, int]]
) -> bool:
    """`texts` gives each text's place and length. A picture behind most of it is a background."""
    half = sum(length for _, length in texts) / 2
    least = _LARGE * shared_area(page, page)
    # They are added up, as one picture is often stored in strips.
    areas = [(shared_area(page, each), each) for each in pictures]
    if not least or sum(area for area, _ in areas) < least:
        return False
    return least <= sum(
        area
        for area, picture in areas
        if area < least / 10 or sum(n for place, n in texts if _holds(picture, place)) <= half
    )


def shared_area(one: Rectangle, other: Rectangle) -> float:
    width, height = (min(one[n + 2], other[n + 2]) - max(one[n], other[n]) for n in (0, 1))
    return max(width, 0) * max(height, 0)


def _holds(picture: Rectangle, place: Rectangle) -> bool:
    return all(picture[n] <= (place[n] + place[n + 2]) / 2 <= picture[n + 2] for n in (0, 1))
