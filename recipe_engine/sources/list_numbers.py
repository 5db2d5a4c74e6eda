"""Work out the numbers of list items, which Office counts when it draws a page and never stores."""

import re

from recipe_engine.sources.package import Element, attribute, find, value_at

_KANJI_DIGITS = "〇一二三四五六七八九"
_AIUEO = (
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン"
)
_IROHA = (
    "イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセス"
)
_SEQUENCES = {
    "lowerLetter": "abcdefghijklmnopqrstuvwxyz",
    "upperLetter": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
    "ideographTraditional": "甲乙丙丁戊己庚辛壬癸",
    "aiueo": _AIUEO,
    "aiueoFullWidth": _AIUEO,
    "iroha": _IROHA,
    "irohaFullWidth": _IROHA,
}
_ROMAN_UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]


def spell(number: int, style: str) -> str:
    """Write `number` in one of Word's number formats, or in digits if that has no form for it."""
    tens, units = divmod(number, 10)
    match style:
        case "none":
            return ""
        case _ if 0 < number <= len(_SEQUENCES.get(style, "")):
            return _SEQUENCES[style][number - 1]
        case "upperRoman" | "lowerRoman" if 0 < number < 90:
            roman = _ROMAN_UNITS[tens].translate(str.maketrans("IV", "XL")) + _ROMAN_UNITS[units]
            return roman if style == "upperRoman" else roman.lower()
        case "japaneseCounting" if 0 < number < 100:
            kanji = f"{_KANJI_DIGITS[tens]}十{_KANJI_DIGITS[units]}"
            return kanji.removeprefix("〇十").replace("一十", "十").removesuffix("〇")
        case "ideographDigital":
            return str(number).translate(str.maketrans("0123456789", _KANJI_DIGITS))
        case "decimalFullWidth":
            return str(number).translate(str.maketrans("0123456789", "０１２３４５６７８９"))
        case "decimalZero":
            return f"{number:02}"
    return str(number)


class WordLists:
    """Counts the items of a Word document's lists, given its numbering part."""

    def __init__(self, numbering: Element) -> None:
        designs = {
            attribute(design, "abstractNumId"): _levels(design)
            for design in numbering.iterfind("{*}abstractNum")
        }
        self._lists: dict[str | None, tuple[str | None, dict[int, Element]]] = {}
        self._restarts: dict[tuple[str | None, int], int] = {}
        # Lists of one design go on from each other's numbers unless they restart.
        self._counts: dict[str | None, dict[int, int]] = {}
        for entry in numbering.iterfind("{*}num"):
            list_id, design = attribute(entry, "numId"), value_at(entry, "abstractNumId")
            self._lists[list_id] = design, designs.get(design, {}) | _levels(entry)
            for override in entry.iterfind("{*}lvlOverride"):
                if start := value_at(override, "startOverride"):
                    self._restarts[list_id, int(attribute(override, "ilvl") or 0)] = int(start)

    def next_label(self, list_id: str | None, depth: int) -> str:
        """Count an item and return what stands before it, such as "2.1 " or "- "."""
        design, levels = self._lists.get(list_id, (None, {}))
        if depth not in levels:
            return ""
        counts = self._counts.setdefault(design, {})
        following = counts[depth] + 1 if depth in counts else _start(levels[depth])
        counts[depth] = self._restarts.pop((list_id, depth), following)
        for deeper in [other for other in counts if other > depth]:
            del counts[deeper]
        if value_at(levels[depth], "numFmt") == "bullet":
            return "  " * depth + "- "

        def number(placeholder: re.Match[str]) -> str:
            outer = int(placeholder[1]) - 1
            level = levels.get(outer, levels[depth])
            in_digits = find(levels[depth], "isLgl") is not None
            style = "decimal" if in_digits else value_at(level, "numFmt") or "decimal"
            return spell(counts.get(outer, _start(level)), style)

        # Word's own limit on a label keeps a long one from being repeated for every item.
        label = re.sub(r"%(\d)", number, (value_at(levels[depth], "lvlText") or "")[:255])
        return f"{label} " if label else ""


def _levels(parent: Element) -> dict[int, Element]:
    levels = {int(attribute(level, "ilvl") or 0): level for level in parent.iter("{*}lvl")}
    return {depth: level for depth, level in levels.items() if depth < 9}


def _start(level: Element) -> int:
    return int(value_at(level, "start") or 0)
