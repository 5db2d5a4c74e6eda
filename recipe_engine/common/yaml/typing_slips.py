"""Find the slips of a keyboard or an IME that break YAML, or that make it misread a line."""

import re

from recipe_engine.common.yaml.problems import KeyPath, Mistake

_INDENT = re.compile(r"[ \t\u3000\u00a0]*")
# After a dash, any other word starts a sentence, as in "- URL：末尾に付ける".
_KEY = r"^ *(?:- +(?:text|check|name|inputs|sources|requirements|file)|[^\W\d]\w*)"
_OPENS_TEXT_BLOCK = re.compile(r"[:-] +[|>][+\-0-9]{0,2}\s*(?:#.*)?$")
_OPENS_PROSE = re.compile(r"( *(?:- +)?)(?:instructions|text|description):|( *)- +[^\s{\[][^:]*$")
_BLOCK_OWNER = re.compile(r" *(?:- +(?![|>]))*")
_PHRASE_CHECKS = {"mentions_any", "mentions_all", "avoids"}
_INDENT_NAMES = {"\t": "a tab", "\u3000": "a full-width space", "\u00a0": "a no-break space"}
BARE_TEMPLATE = Mistake(
    "YAML reads this as a mapping, not text.", "Put quotes around a value that starts with a tag."
)
_PUNCTUATION = (
    (
        re.compile(r"^( *)-\u3000+"),
        r"\1- ",
        Mistake("A full-width space follows the '-'.", "Type a half-width space."),
    ),
    (
        re.compile(r"^( *)(?:[・•－−–]\s*|\* +|-(?=[^\W\d]))"),
        r"\1- ",
        Mistake("The item does not start with '- '.", "Type a half-width '-' and a space."),
    ),
    (
        re.compile(rf"({_KEY})(?:：[ \u3000]*|:\u3000+)"),
        r"\1: ",
        Mistake("A full-width colon or space follows the key.", "Type a half-width ': '."),
    ),
    (
        re.compile(rf"({_KEY}):\u00a0+"),
        r"\1: ",
        Mistake("A no-break space follows the key.", "Type an ordinary space."),
    ),
    (
        re.compile(rf"({_KEY}):(?=[^\s/])"),
        r"\1: ",
        Mistake("No space follows the key's colon.", "Type a space after the ':'."),
    ),
    (
        # With a letter before it, the rest is text to YAML, and is checked as any template is.
        re.compile(rf"({_KEY}: +|^ *- +)(?=\{{[{{%])"),
        r"\1x",
        BARE_TEMPLATE,
    ),
    (
        re.compile(r"^( *- +)(?=\*\*|\*\w+\*|\[[^]]*\] *\w|[@`%])"),
        r"\1x",
        Mistake("The sentence starts with a sign that YAML uses.", "Put quotes around it."),
    ),
    (
        re.compile(rf"({_KEY}: +)｜$"),
        r"\1|",
        Mistake("The '｜' is full-width.", "Type a half-width '|'."),
    ),
    (
        re.compile(r"^( *)＃"),
        r"\1#",
        Mistake("The comment starts with a full-width '＃'.", "Type a half-width '#'."),
    ),
    (
        re.compile(r"^```.*"),
        "",
        Mistake("A Markdown code fence was copied with the recipe.", "Delete the line."),
    ),
)


def mend_slips(text: str, tab_width: int) -> tuple[str, list[tuple[int, Mistake]]]:
    """Mend the text so that parsing can go on, and list each slip with its line.

    A `|` block is left alone, and so is the punctuation of a sentence that runs over lines.
    """
    lines = text.split("\n")
    slips = []
    block_owner: int | None = None
    block_indent: int | None = None
    prose_owner: int | None = None
    for index, line in enumerate(lines):
        spaces = len(line) - len(line.lstrip(" "))
        in_block = block_owner is not None and spaces >= (block_indent or block_owner + 1)
        if not line.strip():
            lines[index] = line if in_block else ""
            continue
        if in_block:
            block_indent = block_indent or spaces
            continue
        line, found = _mend_indent(line, tab_width)
        spaces = len(line) - len(line.lstrip(" "))
        if block_owner is None or spaces <= block_owner:
            block_owner = block_indent = None
            line = line.rstrip(" \t\u3000\u00a0")
            if prose_owner is None or spaces <= prose_owner:
                for pattern, replacement, mistake in _PUNCTUATION:
                    line, count = pattern.subn(replacement, line)
                    found += [mistake] * count
                prose = _OPENS_PROSE.match(line)
                prose_owner = len(prose[1] or prose[2] or "") if prose else None
            if _OPENS_TEXT_BLOCK.search(line) and not line.lstrip().startswith("#"):
                block_owner = len(_matched(_BLOCK_OWNER, line))
        elif found and block_indent:
            line = " " * block_indent + line.lstrip(" ")
        lines[index] = line
        slips += [(index + 1, mistake) for mistake in found]
    return "\n".join(lines), slips


def lost_text(path: KeyPath, value: str, following: str) -> Mistake | None:
    """Find where valid YAML cuts an unquoted value short, and would say nothing of it."""
    is_sentence = path[-1:] in (("instructions",), ("text",)) or path[-2:-1] == ("requirements",)
    if value and (is_sentence or _PHRASE_CHECKS & set(path)) and re.match(r" #[^\s#]", following):
        cure = "Put quotes around the text, or a space after the '#' of a comment."
        return Mistake("YAML drops the rest of the line, from the '#'.", cure)
    if _PHRASE_CHECKS & set(path) and re.match(r"\d,\d{3}(?!\d)", value[-1:] + following):
        cure = "Put quotes around the phrase, or a space after a comma between two phrases."
        return Mistake("YAML splits this number at its comma.", cure)
    return None


def syntax_cure(problem: str, line: str) -> str:
    """Give the likeliest cure for a line that YAML's parser stopped at."""
    if "escape" in problem:
        return "Use 'single quotes' around text that holds a backslash."
    if re.match(" *check:", line):
        return "Start the requirement with '- text:', and line 'check:' up with 'text:'."
    if re.search(r": +[|>] +\w", line):
        return "Start the text on the line below the '|', indented."
    if re.search(r"[:-] +\{[{%]|^ *\{[{%]", line):
        return "Put quotes around a value that starts with {{ or {%, or indent it below a '|'."
    if re.search(r"[:-] +[{\[].*[、，：｝］]", line):
        return "Between brackets, type half-width commas, colons and brackets."
    if re.search(r"[:-] +[*&!@`%\"'\[>|]", line) and not _OPENS_TEXT_BLOCK.search(line):
        return "Close every quote and bracket, and put quotes around text that starts with a sign."
    if not re.search(r":( |$)|^ *- ", line):
        return "Indent every line of a text alike, further than its key."
    return "Check the indent and the brackets, and put quotes around text that holds ': '."


def _mend_indent(line: str, tab_width: int) -> tuple[str, list[Mistake]]:
    indent = _matched(_INDENT, line)
    wrong = indent.replace(" ", "")
    if not wrong:
        return line, []
    spaces = re.sub(r"[\t\u3000]", " " * tab_width, indent).replace("\u00a0", " ")
    mistake = Mistake(
        f"The line is indented with {_INDENT_NAMES[wrong[0]]}.", "Indent with half-width spaces."
    )
    return spaces + line[len(indent) :], [mistake]


def _matched(pattern: re.Pattern[str], line: str) -> str:
    match = pattern.match(line)
    return match.group() if match else ""
