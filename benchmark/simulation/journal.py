"""The finished calls of unfinished conversations, so that a resumed run repeats none."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Container, Iterable
from pathlib import Path

from pydantic import BaseModel

from recipe_engine.benchmark.records import Trial
from recipe_engine.benchmark.results import append_line, read_lines, replace_file
from recipe_engine.providers.call import Usage

FILE = "unfinished-calls.jsonl"


class FinishedCall(BaseModel):
    text: str
    usage: Usage
    # The code of an ending that is the model's own doing, such as output_cut_off.
    ending: str | None = None


class Entry(BaseModel):
    trial: Trial
    # A hash of the request. Empty for a reply that was of no use, and only cost money.
    request: str
    call: FinishedCall


class Journal(ABC):
    """A reply is replayed only in the very conversation that got it, so runs stay independent."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._earlier: defaultdict[tuple[Trial, str], list[FinishedCall]] = defaultdict(list)
        self.usages: list[Usage] = []
        for entry in entries:
            self._earlier[entry.trial, entry.request].append(entry.call)
            self.usages.append(entry.call.usage)

    def replay(self, trial: Trial, request: str) -> FinishedCall | None:
        calls = self._earlier.get((trial, request))
        return calls.pop(0) if calls else None

    @abstractmethod
    async def add(self, model: str, entry: Entry) -> None: ...


class FolderJournal(Journal):
    def __init__(self, folder: Path, scored: Container[Trial]) -> None:
        self._file = folder / FILE
        super().__init__(self._unfinished(scored))

    async def add(self, model: str, entry: Entry) -> None:
        append_line(self._file, entry)

    def tidy(self, scored: Container[Trial]) -> None:
        if kept := self._unfinished(scored):
            replace_file(self._file, "".join(f"{entry.model_dump_json()}\n" for entry in kept))
        else:
            self._file.unlink(missing_ok=True)

    def _unfinished(self, scored: Container[Trial]) -> list[Entry]:
        return [entry for entry in read_lines(self._file, Entry) if entry.trial not in scored]
