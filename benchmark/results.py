"""Keeps results in a folder: `benchmark.json`, and `conversations.jsonl` with a line for each."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel

from recipe_engine.benchmark.records import (
    FORMAT,
    RULES,
    Conversation,
    Manifest,
    RecipeRecord,
    Trial,
)
from recipe_engine.common.errors import FatalError, RecipeEngineError

MANIFEST = "benchmark.json"
CONVERSATIONS = "conversations.jsonl"
# These are set when the first task or condition that needs them is added.
_SET_LATER = ("judge", "candidates", "repairs")

Record = TypeVar("Record", bound=BaseModel)


class Results(NamedTuple):
    manifest: Manifest
    conversations: list[Conversation]


def read_results(folder: Path) -> Results:
    """Read a folder's results, with only the last try of a conversation that was tried again."""
    with _file_faults(folder):
        manifest = _read_manifest(folder)
        if manifest is None:
            message = f"{folder} holds no benchmark results. Name the --out folder of a benchmark."
            raise RecipeEngineError("results_not_found", message)
        latest = {each.trial: each for each in read_lines(folder / CONVERSATIONS, Conversation)}
    return Results(manifest, list(latest.values()))


class ResultsWriter:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.saved: dict[Trial, Conversation] = {
            each.trial: each for each in read_results(folder).conversations
        }

    def add(self, conversation: Conversation) -> None:
        append_line(self.folder / CONVERSATIONS, conversation)
        self.saved[conversation.trial] = conversation


@contextmanager
def writing_results(folder: Path, manifest: Manifest) -> Iterator[ResultsWriter]:
    """Open a new folder, or add to one whose method and instructions agree with `manifest`."""
    lock = FileLock(folder / ".lock", timeout=0)
    with _file_faults(folder):
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    try:
        replace_file(folder / MANIFEST, joined_manifest(folder, manifest).model_dump_json(indent=1))
        yield ResultsWriter(folder)
    finally:
        lock.release()


def joined_manifest(folder: Path, new: Manifest) -> Manifest:
    """Give the folder's manifest with `new` added, or refuse a conflict. Nothing is written."""
    with _file_faults(folder):
        old = _read_manifest(folder)
        saved = read_lines(folder / CONVERSATIONS, Conversation)
        # Settings that gave no score, such as a misspelt name, bind nothing.
        if old is None or all(each.error for each in saved):
            return new
    if conflicts := list(_conflicts(old, new)):
        raise RecipeEngineError(
            "results_conflict",
            f"{folder} holds results that cannot be mixed with these: {'; '.join(conflicts[:5])}. "
            "Use the same settings, or another --out folder.",
        )
    recipes = dict(old.recipes)
    for name, recipe in new.recipes.items():
        examples = recipes.get(name, recipe).examples | recipe.examples
        recipes[name] = RecipeRecord(version=recipe.version, examples=examples)
    later = {name: getattr(old.method, name) or getattr(new.method, name) for name in _SET_LATER}
    later["protocol"] = (old if _depends_on_protocol(old) else new).method.protocol
    return Manifest(
        method=old.method.model_copy(update=later),
        datasets=tuple(dict.fromkeys(old.datasets + new.datasets)),
        instructions=old.instructions | new.instructions,
        recipes=recipes,
    )


def _depends_on_protocol(manifest: Manifest) -> bool:
    method = manifest.method
    return bool(manifest.recipes) or (method.origin == "simulated" and method.simulator != RULES)


def _conflicts(old: Manifest, new: Manifest) -> Iterator[str]:
    for name, value in old.method:
        wanted = getattr(new.method, name)
        if name == "protocol" and not (_depends_on_protocol(old) and _depends_on_protocol(new)):
            continue
        if value != wanted and not (name in _SET_LATER and None in (value, wanted)):
            is_count = name in ("candidates", "repairs", "shards")
            setting = f"number of {name}" if is_count else name.replace("_", " ")
            yield f"its {setting} is {value}, not {wanted}"
    for name in (old.paper_tasks & new.recipes.keys()) | (new.paper_tasks & old.recipes.keys()):
        yield f"{name} would be both a task and a recipe"
    changed = [
        name
        for name, recipe in new.recipes.items()
        if old.recipes.get(name, recipe).version != recipe.version
    ]
    yield from (f"the recipe {name} has changed" for name in changed)
    for name, digest in new.instructions.items():
        task = name.partition("/")[0]
        if old.instructions.get(name, digest) != digest and task not in changed:
            yield f"the {'example' if task in new.recipes else 'instruction'} {name} has changed"


def read_lines(file: Path, kind: type[Record]) -> Iterator[Record]:
    if not file.exists():
        return
    with file.open("rb") as stream:
        for number, line in enumerate(stream, 1):
            try:
                if line.strip():
                    yield kind.model_validate_json(line)
            except ValueError:
                if line.endswith(b"\n"):  # Otherwise a kill cut it short, and it is done again.
                    message = f"Line {number} of {file} is damaged. Delete it, and run again."
                    raise RecipeEngineError("results_damaged", message) from None


def append_line(file: Path, record: BaseModel) -> None:
    with _file_faults(file.parent), file.open("a+b") as stream:
        if stream.tell():
            stream.seek(-1, os.SEEK_END)
            if stream.read(1) != b"\n":
                stream.seek(0)
                whole, _, last = stream.read().rpartition(b"\n")
                stream.truncate(len(whole) + bool(whole))
                stream.write(last + b"\n" if _is_json(last) else b"")
        stream.write(record.model_dump_json().encode() + b"\n")


def replace_file(file: Path, text: str) -> None:
    """Write a file whole or not at all."""
    with _file_faults(file.parent):
        partial = file.with_name(f".{file.name}.partial")
        partial.write_bytes(text.encode())
        partial.replace(file)


def _is_json(data: bytes) -> bool:
    try:
        json.loads(data)
    except ValueError:
        return False
    return True


def _read_manifest(folder: Path) -> Manifest | None:
    file = folder / MANIFEST
    if not file.exists():
        return None
    try:
        data = json.loads(file.read_bytes())
        if data["format"] > FORMAT:
            message = f"{folder} was written by a later release of Recipe Engine. Upgrade this one."
            raise RecipeEngineError("results_too_new", message)
        return Manifest.model_validate(data)
    except (ValueError, TypeError, LookupError):
        message = f"{file} is damaged, or is another program's. Name another folder."
        raise RecipeEngineError("results_damaged", message) from None


@contextmanager
def _file_faults(folder: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        message = f"Another benchmark is writing to {folder}. Wait for it, or name another folder."
        raise RecipeEngineError("results_in_use", message) from None
    except OSError as error:
        message = f"{folder} cannot be used: {error.strerror}. Name another folder."
        raise FatalError("cannot_write", message) from None
