"""Read the house style dictionary that a recipe names, with the files that it imports."""

import re
from functools import lru_cache
from pathlib import Path

from recipe_engine.checks.document.mapped import unchanged
from recipe_engine.checks.style.matching import composed
from recipe_engine.checks.style.prh import Entry, PrhFile, read_prh
from recipe_engine.checks.style.rules import HouseStyle
from recipe_engine.checks.style.table import read_table
from recipe_engine.common.encodings import decode
from recipe_engine.common.text import mended
from recipe_engine.common.yaml.problems import Mistake, MistakesError, Problem
from recipe_engine.library.files import SUFFIXES, RecipeFiles, real_path

MAX_BYTES = 2_000_000
MAX_FILES = 50

_PRH_KEY = re.compile(r"^(?:rules|imports):", re.MULTILINE)


def read_house_style(path: Path, files: RecipeFiles) -> HouseStyle:
    """Read a dictionary without ever raising: a recipe runs without the rules that are broken."""
    reader = _DictionaryReader(files)
    rules = tuple(rule for entry in reader.entries(path, ()) for rule in entry.rules)
    if not (rules or reader.problems):
        cure = "Add rows of avoid,use,note, or a list of 'rules:' in the prh format."
        reader.report(path, 1, Mistake("The dictionary has no rules.", cure))
    return HouseStyle(rules=rules, problems=tuple(dict.fromkeys(reader.problems)))


def hashed_content(path: Path) -> bytes:
    """Return the bytes that the dictionary adds to the recipe's version."""
    try:
        return path.read_bytes().removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    except OSError:
        return b""


class _DictionaryReader:
    def __init__(self, files: RecipeFiles) -> None:
        self.problems: list[Problem] = []
        self._files = files
        self._bytes_left = MAX_BYTES
        self._files_left = MAX_FILES

    def report(self, path: Path, line: int, mistake: Mistake) -> None:
        file, message = mended(str(path)), mistake.message
        self.problems.append(Problem(file=file, line=line, message=message, cure=mistake.cure))

    def entries(self, path: Path, chain: tuple[Path, ...], follow: bool = True) -> list[Entry]:
        try:
            parsed = _parsed(self._read(path), mended(str(path)))
        except MistakesError as error:
            self.report(path, 1, error.mistakes[0])
            return []
        self.problems += parsed.problems
        entries, chain = list(parsed.entries), (*chain, real_path(path))
        for wanted in parsed.imports if follow else ():
            try:
                target = self._files.find(wanted.path, beside=path)
            except MistakesError as error:
                cure = "Give a path from this file's folder, within the recipe folders."
                self.report(path, wanted.line, error.mistakes[0]._replace(cure=cure))
                continue
            if real_path(target) in chain:
                continue
            # As in prh, the first file with a rule for a form is the one that counts.
            taken = {entry.expected for entry in entries}
            imported = self.entries(target, chain, wanted.follow_imports)
            entries += [e for e in imported if e.expected not in taken and wanted.admits(e)]
        return entries

    def _read(self, path: Path) -> bytes:
        """Read the file every time, so that an edit takes effect; only the parsing is cached."""
        try:
            with path.open("rb") as stream:
                data = stream.read(self._bytes_left + 1)
        except OSError as error:
            message = f"The file cannot be read: {error.strerror}."
            raise MistakesError(Mistake(message, "Check that you may read it.")) from None
        if len(data) > self._bytes_left or not self._files_left:
            message = (
                f"The dictionary is past the limit of {MAX_BYTES:,} bytes or {MAX_FILES} files."
            )
            raise MistakesError(Mistake(message, "Remove the rules that you do not need."))
        self._bytes_left -= len(data)
        self._files_left -= 1
        return data


@lru_cache(maxsize=2 * MAX_FILES)
def _parsed(data: bytes, file: str) -> PrhFile:
    if (text := decode(data) if data else "") is None:
        raise MistakesError(Mistake("The file is not text.", "Save it as CSV or YAML, in UTF-8."))
    text = composed(unchanged(text.removeprefix("\ufeff"))).text
    if file.lower().endswith((*SUFFIXES, ".json")) or _PRH_KEY.search(text):
        return read_prh(text, file)
    table = read_table(text, file)
    entries = (Entry(rule.use or rule.avoid, rule.avoid, (rule,)) for rule in table.rules)
    return PrhFile(tuple(entries), problems=table.problems)
