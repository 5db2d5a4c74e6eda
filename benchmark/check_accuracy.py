"""How many planted errors the fact checks catch, and how often they accuse a sound sentence.

    python -m recipe_engine.benchmark.check_accuracy [--misses] [FILE]...

Without files, it reads the held-out sentences. See docs/fact-checks.md.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, TypeAdapter
from ruamel.yaml import YAML

from recipe_engine.benchmark.tables import markdown_table
from recipe_engine.checks.case import Case
from recipe_engine.checks.corpus import Corpus
from recipe_engine.checks.draft import Draft
from recipe_engine.checks.finding import Finding
from recipe_engine.checks.judge import judge
from recipe_engine.runs.checking import ANY_TEXT
from recipe_engine.sources.reading import read_bytes

CASES = Path(__file__).with_name("check_cases")


class _File(BaseModel):
    name: str
    text: str


class Planted(BaseModel):
    draft: str
    check: str
    error: str


class _Block(BaseModel):
    sources: list[_File]
    sound: list[str]
    planted: list[Planted]


class Trial(NamedTuple):
    draft: str
    planted: Planted | None
    failed: list[Finding]

    @property
    def is_right(self) -> bool:
        """An error is caught by a failed finding that touches its words, and by no other."""
        if self.planted is None:
            return not self.failed
        start = self.draft.index(self.planted.error)
        end = start + len(self.planted.error)
        return any(f.span and f.span.start < end and start < f.span.end for f in self.failed)


def trials(file: Path) -> Iterator[Trial]:
    for block in TypeAdapter(list[_Block]).validate_python(YAML(typ="safe").load(file)):
        corpus = Corpus([read_bytes(each.text.encode(), each.name) for each in block.sources], {})
        sound = [(draft, None) for draft in block.sound]
        for draft, planted in (*sound, *((each.draft, each) for each in block.planted)):
            findings = judge(Case(Draft(draft), corpus), ANY_TEXT.requirements).findings
            yield Trial(draft, planted, [each for each in findings if each.status == "failed"])


def _row(name: str, results: Sequence[Trial]) -> list[str]:
    caught = [each.is_right for each in results if each.planted]
    alarms = [not each.is_right for each in results if not each.planted]
    cells = (f"{sum(xs)} of {len(xs)} ({sum(xs) / len(xs):.1%})" for xs in (caught, alarms))
    return [name, *cells]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", nargs="*", type=Path, default=sorted(CASES.glob("held-out-*")))
    parser.add_argument("--misses", action="store_true", help="list what was judged wrongly")
    options = parser.parse_args()
    results = {file.stem: list(trials(file)) for file in options.files}
    everything = [trial for some in results.values() for trial in some]
    rows = (_row(name, some) for name, some in (*results.items(), ("all", everything)))
    print(markdown_table(("Sentences", "Errors caught", "False alarms"), rows))
    for trial in everything:
        if options.misses and not trial.is_right:
            what = trial.planted and f"Missed ({trial.planted.check}: {trial.planted.error})"
            print(f"\n{what or 'False alarm'}: {trial.draft}")
            for finding in trial.failed:
                print(f"  {finding.check}, {finding.verdict}: {finding.text}. {finding.message}")


if __name__ == "__main__":
    main()
