"""Moves a recipe's length check to the length that the editor's latest note states."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from recipe_engine.checks.lexicon.speech import either, english, japanese
from recipe_engine.common.errors import InvalidInputError
from recipe_engine.library.rendering import render_recipe
from recipe_engine.library.schema import Recipe, Requirement
from recipe_engine.runs.request import RunRequest
from recipe_engine.stories.basis import Note

_CHECKS = ("min_words", "max_words", "min_chars", "max_chars")
# "About 200" allows 220.
_LEEWAY = 1.1
_CLAUSE_END = re.compile(r"[;。、\n]|[.,](?!\d)|\b(?:and|but)\b(?! \d)")
_STATED = re.compile(
    rf"""(?<![\d.,])(?:(?P<low>\d{{1,6}})\s?(?:字|文字)?\s?(?:[-–~〜]|to|and|から|以上)\s?)?
    (?P<number>\d{{1,6}})(?![\d.%])[\s-]?
    (?:(?P<words>{either("notes.words")})|(?P<chars>{english("notes.chars")}\b|{japanese("notes.chars")})
      |(?P<bare>(?:{english("notes.after_bare")})?\s*\Z))""",
    re.VERBOSE,
)
_BARE_LEAD = re.compile(
    rf"\b{english('notes.resize')}\s(?:{english('notes.whole')}\s|to\s)[a-z ]{{0,20}}\Z"
)
_PART = re.compile(rf"\b{english('notes.parts')}s?\b|{japanese('notes.parts')}")
_REPORTS = re.compile(rf"\b{english('notes.reports')}\b|{japanese('notes.reports')}")
_BY_BEFORE = re.compile(rf"\b{english('notes.by')}\s(?:{english('notes.about')}\s)?\Z|あと\Z")
_BY_AFTER = re.compile(
    rf"\s?{english('notes.by_after')}\b|(?:ほど|程度|くらい|分|を)?{japanese('notes.by_after')}"
)
_LEAST = re.compile(rf"(?<!no )(?<!not )\b{english('notes.least')}\b|{japanese('notes.least')}")
_NOT_OVER = re.compile(rf"\b{english('notes.negations')}\b|{japanese('notes.negations')}")
_ABOUT = re.compile(rf"\b{english('notes.about')}\b|{japanese('notes.about')}")


class StatedLength(NamedTuple):
    # "words" or "chars". None where a note gives a bare number.
    unit: str | None
    least: int | None
    most: int | None


def length_in(note: str) -> StatedLength | None:
    """Find the length that a note asks of the whole text, and not of a part, or by how much."""
    text = re.sub(r"(?<=\d),(?=\d{3})", "", unicodedata.normalize("NFKC", note).lower())
    found = None
    for clause in _CLAUSE_END.split(text):
        if _PART.search(clause) or _REPORTS.search(clause):
            continue
        for stated in _STATED.finditer(clause):
            before, after = clause[: stated.start()], clause[stated.end() :]
            unit = "words" if stated["words"] else "chars" if stated["chars"] else None
            is_by = _BY_BEFORE.search(before) or _BY_AFTER.match(after)
            if is_by or not (unit or _BARE_LEAD.search(before)):
                continue
            number, low = int(stated["number"]), int(stated["low"] or 0)
            # In "cut it from 300 to 200 words", 300 is no bound.
            low = 0 if low > number or before.endswith("from ") else low
            if _LEAST.search(clause) and not (low or _NOT_OVER.search(clause)):
                found = StatedLength(unit, number, found.most if found else None)
            elif number:
                most = int(number * _LEEWAY) if _ABOUT.search(clause) else number
                found = StatedLength(unit, low or (found.least if found else None), most)
    return found


def length_inputs(recipe: Recipe) -> dict[str, str]:
    """Name the input that sets each length check, where one does so alone."""
    found = {}
    for name, argument in _length_checks(recipe.requirements):
        if tag := re.fullmatch(r"\{\{\s*(\w+)\s*\}\}", str(_limit(argument))):
            found[name] = tag[1]
    return found


def with_stated_length(request: RunRequest, new: Sequence[Note] = ()) -> RunRequest:
    """Apply the last length among a request's notes. If a `new` note has it, a warning says so."""
    stated = ((note, length_in(note.text)) for note in reversed(request.notes))
    note, length = next((each for each in stated if each[1]), (None, None))
    if not (note and length):
        return request
    existing = dict(_length_checks(request.rendered.requirements))
    is_japanese = (request.recipe.language or "").startswith("ja")
    unit = length.unit or next(iter(existing), "_chars" if is_japanese else "_words").split("_")[1]
    bounds = {f"min_{unit}": length.least, f"max_{unit}": length.most}
    wanted = {name: limit for name, limit in bounds.items() if limit}
    rendered, inputs = request.rendered, length_inputs(request.recipe)
    with suppress(InvalidInputError):  # Past the input's own bounds, only the check moves.
        moved = {inputs[name]: limit for name, limit in wanted.items() if name in inputs}
        rendered = render_recipe(request.recipe, rendered.inputs | moved)
    requirements = [_without_conflicts(each, unit, length) for each in rendered.requirements]
    kept = dict(_length_checks(requirements))
    for name in sorted(wanted.keys() - kept.keys()):
        # How half-width letters count is the recipe's rule, whatever the length.
        rule = existing.get(name)
        argument = {**rule, "limit": wanted[name]} if isinstance(rule, dict) else wanted[name]
        requirements.append(Requirement.model_construct(text=note.text, check=[{name: argument}]))
    warnings = [_moved(name, limit) for name, limit in wanted.items()] if note in new else []
    rendered = replace(rendered, requirements=tuple(requirements))
    return replace(request, rendered=rendered, warnings=(*request.warnings, *warnings))


def _without_conflicts(requirement: Requirement, unit: str, length: StatedLength) -> Requirement:
    def stands(name: str, argument: Any) -> bool:
        if name not in _CHECKS:
            return True
        limit = int(_limit(argument))
        if not name.endswith(unit):
            return False
        if name.startswith("min"):
            return limit == length.least if length.least else limit < (length.most or 0)
        return limit == length.most if length.most else limit > (length.least or 0)

    checks = [each for each in requirement.check if stands(*next(iter(each.items())))]
    return Requirement.model_construct(text=requirement.text, check=checks)


def _length_checks(requirements: Sequence[Requirement]) -> Iterator[tuple[str, Any]]:
    checks = (item for each in requirements for check in each.check for item in check.items())
    return ((name, argument) for name, argument in checks if name in _CHECKS)


def _limit(argument: Any) -> Any:
    return argument.get("limit") if isinstance(argument, dict) else argument


def _moved(name: str, limit: int) -> str:
    match name:
        case "max_words":
            return f"The note has moved the length check to at most {limit:,} words."
        case "min_words":
            return f"The note has moved the length check to at least {limit:,} words."
        case "max_chars":
            return f"The note has moved the length check to at most {limit:,} characters."
    return f"The note has moved the length check to at least {limit:,} characters."
