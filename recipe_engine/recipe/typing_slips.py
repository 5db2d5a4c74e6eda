"""Find the slips of a keyboard or an IME that break YAML, and mend them so parsing can go on."""

import re

from recipe_engine.recipe.problems import Mistake

_INDENT = re.compile(r"[ \t\u3000\u00a0]*")
_KEY = r"^ *(?:- +)?[A-Za-z_][A-Za-z_0-9]*"
_OPENS_TEXT_BLOCK = re.compile(r"[:-] +[|>][+\-0-9]{0,2}\s*(?:#.*)?$")
_BLOCK_OWNER = re.compile(r" *(?:- +(?![|>]))*")
_INDENT_NAMES = {"\t": "a tab", "\u3000": "a full-width space", "\u00a0": "a no-break space"}
_PUNCTUATION = (
    (
        re.compile(rf"({_KEY})(?:：[ \u3000]*|:\u3000+)"),
        r"\1: ",
        Mistake("A full-width colon or space follows the key.", "Type a half-width ': '."),
    ),
    (
        re.compile(r"^( *)-\u3000+"),
        r"\1- ",
        Mistake("A full-width space follows the '-'.", "Type a half-width space."),
    ),
)


def mend_slips(text: str) -> tuple[str, list[tuple[int, Mistake]]]:
    """The mended text, and each slip with its line. Text inside a `|` block is left alone."""
    lines = text.split("\n")
    slips = []
    block_owner: int | None = None
    block_indent: int | None = None
    for index, line in enumerate(lines):
        spaces = len(line) - len(line.lstrip(" "))
        in_block = block_owner is not None and spaces >= (block_indent or block_owner + 1)
        if not line.strip():
            lines[index] = line if in_block else ""
            continue
        if in_block:
            block_indent = block_indent or spaces
            continue
        line, found = _mend_indent(line)
        if block_owner is None or len(line) - len(line.lstrip(" ")) <= block_owner:
            block_owner = block_indent = None
            for pattern, replacement, mistake in _PUNCTUATION:
                line, count = pattern.subn(replacement, line)
                found += [mistake] * count
            if _OPENS_TEXT_BLOCK.search(line) and not line.lstrip().startswith("#"):
                block_owner = len(_matched(_BLOCK_OWNER, line))
        elif found and block_indent:
            line = " " * block_indent + line.lstrip(" ")
        lines[index] = line
        slips += [(index + 1, mistake) for mistake in found]
    return "\n".join(lines), slips


def _mend_indent(line: str) -> tuple[str, list[Mistake]]:
    indent = _matched(_INDENT, line)
    wrong = indent.replace(" ", "")
    if not wrong:
        return line, []
    spaces = re.sub(r"[\t\u3000]", "  ", indent).replace("\u00a0", " ")
    mistake = Mistake(
        f"The line is indented with {_INDENT_NAMES[wrong[0]]}.", "Indent with half-width spaces."
    )
    return spaces + line[len(indent) :], [mistake]


def _matched(pattern: re.Pattern[str], line: str) -> str:
    match = pattern.match(line)
    return match.group() if match else ""
