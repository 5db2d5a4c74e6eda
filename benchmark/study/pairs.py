"""Print pairs of editorial drafts to be read blind, or compare the choices with the scores."""

import argparse
import itertools
import random
from collections.abc import Iterable, Iterator
from pathlib import Path

from recipe_engine.benchmark.records import Conversation
from recipe_engine.benchmark.results import read_results

_PAIRS_FOR_EACH_RECIPE = 4
_LEAST_GAP = 15

_Pair = tuple[Conversation, Conversation]


def draw_pairs(folder: Path) -> Iterator[_Pair]:
    """Draws pairs on one example, of any conditions and in either order, whose scores differ."""
    chance = random.Random(1)
    played = sorted(read_results(folder).conversations, key=lambda each: each.trial)
    for _, drafts in itertools.groupby(played, lambda each: (each.task, each.instruction_id)):
        apart = [
            (a, b) if chance.random() < 0.5 else (b, a)
            for a, b in itertools.combinations(drafts, 2)
            if a.score is not None and b.score is not None and abs(a.score - b.score) >= _LEAST_GAP
        ]
        yield from chance.sample(apart, min(_PAIRS_FOR_EACH_RECIPE, len(apart)))


def _last_draft(conversation: Conversation) -> str:
    return next((turn.answer for turn in reversed(conversation.turns) if turn.answer), "")


def compared(pairs: Iterable[_Pair], labels: Iterable[str]) -> Iterator[str]:
    """Each label is a line such as "1 | B | a reason", with the side that the reader chose."""
    agreed = []
    for (a, b), label in zip(pairs, labels, strict=True):
        higher = "A" if (a.score or 0) > (b.score or 0) else "B"
        agreed.append(label.split("|")[1].strip() == higher)
        yield f"{label} | {a.task} | {a.condition} {a.score:.0f} | {b.condition} {b.score:.0f}"
    yield f"The reader chose the higher score in {sum(agreed)} of {len(agreed)} pairs."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--labels", type=Path)
    options = parser.parse_args()
    pairs = draw_pairs(options.folder)
    if options.labels:
        print(*compared(pairs, options.labels.read_text("utf-8").splitlines()), sep="\n")
        return
    for number, pair in enumerate(pairs, 1):
        for side, each in zip("AB", pair, strict=True):
            print(f"== {number}{side}, {each.task}: {_last_draft(each)}")


if __name__ == "__main__":
    main()
