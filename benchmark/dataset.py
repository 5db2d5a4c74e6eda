"""Reads a data set of instructions: the paper's published file, a user's rows or the starters."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from recipe_engine.benchmark.instruction import Instruction
from recipe_engine.benchmark.tasks import TASK_NAMES, instruction_type
from recipe_engine.common.encodings import decode
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.text import is_whole, mended, suggest

STARTER = Path(__file__).parent / "starter"
MOST_BYTES = 200_000_000

_ALIASES = {"apis": "actions", "python": "code"}
_MOST_ROWS_NAMED = 50
_MOST_FAULTS_IN_A_ROW = 5
_FORMS = "Give a JSON list of rows, or one JSON object on each line."
_ADVICE = {
    "missing": "It is missing. Add it",
    "string_type": "It must be text, in quotes",
    "string_too_short": "It is empty. Fill it in",
    "too_short": "It is empty. Fill it in",
    "tuple_type": "It must be a list, in [ ]",
    "list_type": "It must be a list, in [ ]",
    "dict_type": "It must be an object, in { }",
    "model_type": "It must be an object, in { }",
}


class DatasetError(RecipeEngineError):
    """A data set cannot be read, or does not hold what was asked for."""

    def __init__(self, message: str) -> None:
        super().__init__("invalid_dataset", mended(message))


class _Entry(NamedTuple):
    """Holds what stands at one place in a file: a row, or the reason why it is not one."""

    place: str
    row: dict[str, Any]
    fault: str = ""


def load_dataset(path: Path | None, tasks: Sequence[str] = ()) -> list[Instruction]:
    """Loads the rows of `tasks`, or all, in order, from a file or else the starter set."""
    try:
        wanted = list(dict.fromkeys(map(task_named, tasks)))
    except ValueError as error:
        raise DatasetError(str(error)) from None
    if path is not None:
        return _load_file(path, wanted)
    return [
        instruction
        for task in wanted or TASK_NAMES
        for instruction in _load_file(STARTER / f"{task}.json", [task])
    ]


def read_rows(path: Path) -> list[dict[str, Any]]:
    """Reads the objects of a JSON list or of JSON Lines, or a single object."""
    entries = _entries(path)
    _refuse(path, [f"{each.place}: {each.fault}" for each in entries if each.fault])
    return [each.row for each in entries]


def load_row(row: Mapping[str, Any], folder: Path) -> Instruction:
    """Validates a row, whose files lie in `folder`, or raises ValueError with the reason."""
    task = _task_of(row)
    for field, value in row.items():
        if not is_whole(json.dumps([field, value], ensure_ascii=False)):
            raise ValueError(
                f"{mended(field)}: It holds half of a character (a lone surrogate, such as "
                "\\ud83d). Remove that, or type the character again."
            )
    # A table of mixed tasks, once exported, has null in the fields of the other tasks.
    given = {field: value for field, value in row.items() if value is not None}
    try:
        instruction = instruction_type(task).model_validate(
            given | {"task": task}, context={"folder": folder}
        )
    except ValidationError as error:
        raise ValueError(_reasons(error)) from None
    _check_shards(instruction)
    return instruction


def task_named(name: str) -> str:
    """Returns the task that `name` means, in any letter case, or raises ValueError."""
    plain = name.strip().lower()
    task = _ALIASES.get(plain, plain)
    if task not in TASK_NAMES:
        raise ValueError(f"There is no task '{mended(name[:50])}'. {suggest(task, TASK_NAMES)}")
    return task


def _load_file(path: Path, wanted: Sequence[str]) -> list[Instruction]:
    instructions, faults = [], []
    first_places: dict[str, str] = {}
    for place, row, fault in _entries(path):
        if fault:
            faults.append(f"{place}: {fault}")
        elif not (wanted and _is_of_another_task(row, wanted)):
            reasons = []
            try:
                instructions.append(load_row(row, path.parent))
            except ValueError as error:
                reasons.append(str(error))
            if isinstance(name := row.get("task_id"), str) and name:
                if (first := first_places.setdefault(name, place)) != place:
                    reasons.append(f"task_id: {first} has the same one. Give each row its own.")
                place += f" ({name[:100]})"
            if reasons:
                faults.append(f"{place}: {' '.join(reasons)}")
    _refuse(path, faults)
    found = {each.task for each in instructions}
    if absent := [task for task in wanted if task not in found]:
        raise DatasetError(
            f"{path} has no rows of {', '.join(absent)}. "
            "Ask only for tasks that it holds, or name another data set."
        )
    return instructions


def _task_of(row: Mapping[str, Any]) -> str:
    if not isinstance(name := row.get("task"), str):
        raise ValueError(f"task: It must name the row's task. Use one of: {', '.join(TASK_NAMES)}.")
    try:
        return task_named(name)
    except ValueError as error:
        raise ValueError(f"task: {error}") from None


def _is_of_another_task(row: Mapping[str, Any], wanted: Sequence[str]) -> bool:
    try:
        return _task_of(row) not in wanted
    except ValueError:
        # Forks add tasks of their own, but a row that names none might be a wanted one.
        return isinstance(row.get("task"), str) and bool(row["task"].strip())


def _check_shards(instruction: Instruction) -> None:
    counts = Counter(each.shard_id for each in instruction.shards)
    if repeated := [str(number) for number, count in counts.items() if count > 1]:
        raise ValueError(f"shards: shard_id {', '.join(repeated)} is repeated. Number them apart.")
    if blank := [str(piece.id) for piece in instruction.pieces() if not piece.text.strip()]:
        raise ValueError(f"shards: Shard {', '.join(blank)} is blank. Fill it in, or remove it.")


def _reasons(error: ValidationError) -> str:
    faults = error.errors()
    reasons = []
    for fault in faults:
        place = fault["loc"]
        # A list whose items are all faulty is also reported as too short.
        if fault["type"] == "too_short" and fault["input"]:
            if any(other is not fault and other["loc"][: len(place)] == place for other in faults):
                continue
            reason = fault["msg"]
        elif fault["type"] == "model_type" and place[:1] == ("shards",):
            reason = 'Write a shard as {"shard_id": 1, "shard": "its text"}'
        else:
            reason = _ADVICE.get(fault["type"], fault["msg"].removeprefix("Value error, "))
        field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in place)
        reasons.append(f"{field[1:]}: " * bool(field) + f"{reason.rstrip('.')}.")
    return " ".join(reasons[:_MOST_FAULTS_IN_A_ROW])


def _entries(path: Path) -> list[_Entry]:
    text = _text_of(path)
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError) as error:
        # Not splitlines(), which also splits at U+2028 inside a string.
        lines = [pair for pair in enumerate(re.split("\r\n?|\n", text), 1) if pair[1].strip()]
        entries = [_line_entry(number, line) for number, line in lines]
        is_one_value = text.lstrip().startswith(("[", "{\n", "{\r"))
        if lines and (is_one_value or all(each.fault for each in entries)):
            raise DatasetError(f"{path} is not JSON: {_syntax_fault(error)}. {_FORMS}") from None
    else:
        rows = whole if isinstance(whole, list) else [whole]
        entries = [_entry(f"Row {number}", row) for number, row in enumerate(rows, 1)]
    if not entries:
        raise DatasetError(f"{path} holds no rows. {_FORMS}")
    return entries


def _line_entry(number: int, line: str) -> _Entry:
    try:
        return _entry(f"Line {number}", json.loads(line))
    except (ValueError, RecursionError) as error:
        reason = _syntax_fault(error, within_line=True)
        return _Entry(f"Line {number}", {}, f"It is not JSON: {reason}. Mend it, or remove it.")


def _entry(place: str, value: Any) -> _Entry:
    if isinstance(value, dict):
        return _Entry(place, value)
    return _Entry(place, {}, "It is not an object. Write a row as { } around its fields.")


def _syntax_fault(error: Exception, within_line: bool = False) -> str:
    if not isinstance(error, json.JSONDecodeError):
        return "it is nested too deeply, or a number is too long"
    line = "" if within_line else f"line {error.lineno}, "
    return f"{error.msg.removesuffix(' at')} at {line}column {error.colno}"


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise DatasetError(f"{path} cannot be read: {error.strerror}. Name a JSON file.") from None
    if len(data) > MOST_BYTES:
        raise DatasetError(
            f"{path} is over the limit of {MOST_BYTES / 1e6:g} MB. Split it by task."
        )
    text = decode(data) if data else ""
    if text is None:
        raise DatasetError(f"{path} is not text. Save it as JSON, in UTF-8.")
    return text


def _refuse(path: Path, faults: Sequence[str]) -> None:
    if faults:
        rest = len(faults) - _MOST_ROWS_NAMED
        lines = [f"{path} has {len(faults)} bad {'row' if len(faults) == 1 else 'rows'}:"]
        lines += [*faults[:_MOST_ROWS_NAMED], *([f"And {rest} more."] if rest > 0 else [])]
        raise DatasetError("\n".join(lines))
