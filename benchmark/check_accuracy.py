"""Counts the planted errors that the fact checks catch, and the sound sentences that they accuse.

    python -m recipe_engine.benchmark.check_accuracy [--misses] [FILE]...

Without files, it reads the held-out sentences. See docs/accuracy.md.
"""

import argparse
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, TypeAdapter
from ruamel.yaml import YAML

from recipe_engine.checks.assessment import assess
from recipe_engine.checks.case import Case
from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.finding import Finding
from recipe_engine.common.tables import markdown_table
from recipe_engine.runs.checking import ANY_TEXT
from recipe_engine.sources.reading import read_bytes

CASES = Path(__file__).with_name("check_cases")


class _SourceFile(BaseModel):
    name: str
    text: str


class PlantedError(BaseModel):
    draft: str
    check: str
    error: str


class _SentenceSet(BaseModel):
    sources: list[_SourceFile]
    sound: list[str]
    planted: list[PlantedError]


class CheckedSentence(NamedTuple):
    draft: str
    planted: PlantedError | None
    failed: list[Finding]

    @property
    def is_right(self) -> bool:
        """Says whether an error was caught by a finding on its words, or a sound draft passed."""
        if self.planted is None:
            return not self.failed
        start = self.draft.index(self.planted.error)
        end = start + len(self.planted.error)
        return any(f.span and f.span.start < end and start < f.span.end for f in self.failed)


def checked_sentences(file: Path) -> Iterator[CheckedSentence]:
    for block in TypeAdapter(list[_SentenceSet]).validate_python(YAML(typ="safe").load(file)):
        sources = [read_bytes(each.text.encode(), each.name) for each in block.sources]
        corpus = Corpus(sources, {}, datetime.now(UTC))
        sound = [(draft, None) for draft in block.sound]
        for draft, planted in (*sound, *((each.draft, each) for each in block.planted)):
            findings = assess(Case(Draft(draft), corpus), ANY_TEXT.requirements).findings
            failed = [each for each in findings if each.status == "failed"]
            yield CheckedSentence(draft, planted, failed)


def _row(name: str, results: Sequence[CheckedSentence]) -> list[str]:
    caught = [each.is_right for each in results if each.planted]
    alarms = [not each.is_right for each in results if not each.planted]
    cells = (f"{sum(xs)} of {len(xs)} ({sum(xs) / len(xs):.1%})" for xs in (caught, alarms))
    return [name, *cells]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", nargs="*", type=Path, default=sorted(CASES.glob("held-out-*")))
    parser.add_argument("--misses", action="store_true", help="list what was judged wrongly")
    options = parser.parse_args()
    results = {file.stem: list(checked_sentences(file)) for file in options.files}
    everything = [sentence for some in results.values() for sentence in some]
    rows = (_row(name, some) for name, some in (*results.items(), ("all", everything)))
    print(markdown_table(("Sentences", "Errors caught", "False alarms"), rows))
    for sentence in everything:
        if options.misses and not sentence.is_right:
            planted = sentence.planted
            what = f"Missed ({planted.check}: {planted.error})" if planted else "False alarm"
            print(f"\n{what}: {sentence.draft}")
            for finding in sentence.failed:
                print(f"  {finding.check}, {finding.verdict}: {finding.text}. {finding.message}")


if __name__ == "__main__":
    main()
