"""Measures how often a wrong figure passes the `numbers` check by chance.

    python -m recipe_engine.benchmark.figure_chance [FILE]...

Each figure in digits of each sound sentence gets other digits at random. See docs/accuracy.md.
"""

import argparse
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from ruamel.yaml import YAML

from recipe_engine.checks.case import Case
from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.numbers.verdicts import verdicts
from recipe_engine.common.tables import markdown_table
from recipe_engine.sources.reading import read_bytes

CASES = Path(__file__).with_name("check_cases")
TRIES = 10
_DIGITS = re.compile(r"[1-9](?:[0-9,.]*[1-9])?")
_OUTCOMES = ("failed", "unverified", "derived", "rounded", "exact")


def outcomes(sentence: str, corpus: Corpus, chance: random.Random) -> Iterator[tuple[str, str]]:
    """Give each true figure's verdict, with what becomes of a wrong one in its place."""
    for true in verdicts(Case(Draft(sentence), corpus)):
        if true.status != "passed" or not (digits := _DIGITS.search(sentence, *true.at or ())):
            continue
        for _ in range(TRIES):
            wrong = digits[0]
            while wrong == digits[0]:
                wrong = re.sub(r"[0-9]", lambda _: chance.choice("123456789"), wrong)
            draft = Draft(sentence[: digits.start()] + wrong + sentence[digits.end() :])
            for each in verdicts(Case(draft, corpus)):
                if each.at and each.at[0] <= digits.start() < each.at[1]:
                    yield true.name, "failed" if each.status == "failed" else each.name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", nargs="*", type=Path, default=sorted(CASES.glob("development-*")))
    chance, counts = random.Random(0), defaultdict[str, Counter[str]](Counter)
    for file in parser.parse_args().files:
        for block in YAML(typ="safe").load(file):
            sources = [read_bytes(each["text"].encode(), each["name"]) for each in block["sources"]]
            corpus = Corpus(sources, {})
            for sentence in block["sound"]:
                for true, wrong in outcomes(sentence, corpus, chance):
                    counts["Worked out" if true == "derived" else "In a source"][wrong] += 1
    rows = (
        [name, f"{count.total():,}", *(f"{count[each] / count.total():.1%}" for each in _OUTCOMES)]
        for name, count in sorted(counts.items())
    )
    print(markdown_table(("The true figure was", "Wrong figures", *_OUTCOMES), rows))


if __name__ == "__main__":
    main()
