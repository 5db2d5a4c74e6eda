"""Measures how often the `rules` simulator's right or wrong is that of the paper's logs."""

import argparse
import asyncio
import sys
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from operator import add
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from recipe_engine.benchmark.dataset import load_dataset
from recipe_engine.benchmark.instruction import FULL_MARKS, Instruction
from recipe_engine.benchmark.paper_format import LoggedConversation, id_key, read_logs
from recipe_engine.benchmark.records import Turn
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.tables import markdown_table

HALVES = ("development", "held-out")
# A rule was made for replies to this problem, so it cannot count as held out.
_TUNED_ON = ("math", id_key("sharded-GSM8K/288"))
_TITLES = (
    "Task",
    "Half",
    "Agrees, all attempts",
    "Agrees, where the log has an answer",
    "Finds an answer in a non-attempt",
)


class RulesAgreement(NamedTuple):
    """Holds the table's three columns of figures, as a yes or no for each reply counted."""

    attempts: list[bool]
    # Attempts for which the log has an answer; its extractor left the others empty.
    extracted: list[bool]
    # Whether the rules find an answer in a reply that the log classes as no attempt.
    others_answered: list[bool]

    async def add(self, turn: Turn, row: Instruction) -> None:
        answer = row.find_answer(turn.reply)
        if turn.score is not None:
            is_right = answer is not None and (await row.score(answer)).value == FULL_MARKS
            self.attempts.append(is_right == (turn.score == FULL_MARKS))
            if turn.answer:
                self.extracted.append(self.attempts[-1])
        elif turn.kind not in ("answer_attempt", None):
            self.others_answered.append(answer is not None)


async def measure(
    logs: Sequence[LoggedConversation], instructions: Sequence[Instruction]
) -> dict[tuple[str, str], RulesAgreement]:
    """Counts by task and half. A task's logged ids, sorted, go to the two halves in turn."""
    rows = {(each.task, id_key(each.task_id)): each for each in instructions if not each.judged}
    turns = defaultdict[tuple[str, str], list[Turn]](list)
    for logged in logs:
        turns[logged.task, id_key(logged.instruction_id)] += logged.turns
    names = sorted(turns.keys() & rows.keys())
    for name in names:
        rows[name].require_ready()
    table: dict[tuple[str, str], RulesAgreement] = {}
    for task, of_task in groupby(names, lambda name: name[0]):
        halves = [RulesAgreement([], [], []) for _ in HALVES]
        for number, name in enumerate(of_task):
            for turn in turns[name]:
                await halves[0 if name == _TUNED_ON else number % 2].add(turn, rows[name])
        table |= {(task, half): each for half, each in zip(HALVES, halves, strict=True)}
        table[task, "both"] = RulesAgreement(*map(add, *halves))
    return table


def _share(replies: Sequence[bool]) -> str:
    return f"{fmean(replies):.1%} ({sum(replies)}/{len(replies)})" if replies else "none"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="+", type=Path, metavar="LOG")
    parser.add_argument("--dataset", nargs="+", type=Path, required=True, metavar="FILE")
    options = parser.parse_args()
    try:
        logs, faults = read_logs(options.logs)
        instructions = [each for file in options.dataset for each in load_dataset(file)]
        counts = asyncio.run(measure(logs, instructions))
    except RecipeEngineError as error:
        sys.exit(error.message)
    for fault in faults:
        print(fault, file=sys.stderr)
    if not counts:
        sys.exit("The data sets hold none of the logs' instructions. Name ones that do.")
    print(markdown_table(_TITLES, ([*key, *map(_share, each)] for key, each in counts.items())))


if __name__ == "__main__":
    main()
