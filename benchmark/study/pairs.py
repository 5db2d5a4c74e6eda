"""Print pairs of editorial drafts to be read blind, or the key that says which scored higher."""

import argparse
import itertools
import random
from collections.abc import Iterator
from pathlib import Path

from recipe_engine.benchmark.records import Conversation
from recipe_engine.benchmark.results import read_results

_PAIRS_FOR_EACH_RECIPE = 4
_LEAST_GAP = 15


def draw_pairs(folder: Path) -> Iterator[tuple[Conversation, Conversation]]:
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--key", action="store_true")
    options = parser.parse_args()
    for number, pair in enumerate(draw_pairs(options.folder), 1):
        for side, each in zip("AB", pair, strict=True):
            shown = f"{each.condition}, {each.score:.0f}" if options.key else _last_draft(each)
            print(f"== {number}{side}, {each.task}: {shown}")


if __name__ == "__main__":
    main()
