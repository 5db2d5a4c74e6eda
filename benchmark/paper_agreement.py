"""Measures how often the `rules` simulator's right or wrong is that of the paper's logs."""

import argparse
import asyncio
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

from recipe_engine.benchmark.dataset import load_dataset
from recipe_engine.benchmark.instruction import FULL_MARKS, Instruction
from recipe_engine.benchmark.paper_format import Logged, id_key, read_logs
from recipe_engine.benchmark.records import Turn
from recipe_engine.common.errors import RecipeEngineError

HALVES = ("development", "held-out")
# A rule was made for replies to this problem, so it cannot count as held out.
_TUNED_ON = ("math", id_key("sharded-GSM8K/288"))


@dataclass
class Agreement:
    """Counts of replies."""

    attempts: int = 0
    agreed: int = 0
    # Attempts for which the log has an answer; its extractor left the others empty.
    extracted: int = 0
    extracted_agreed: int = 0
    # Replies that the log classes as no attempt, and those in which the rules find an answer.
    others: int = 0
    others_answered: int = 0

    async def count(self, turn: Turn, row: Instruction) -> None:
        answer = row.find_answer(turn.reply)
        if turn.score is not None:
            is_right = answer is not None and (await row.score(answer)).value == FULL_MARKS
            agrees = is_right == (turn.score == FULL_MARKS)
            self.attempts += 1
            self.agreed += agrees
            self.extracted += bool(turn.answer)
            self.extracted_agreed += bool(turn.answer) and agrees
        elif turn.kind not in ("answer_attempt", None):
            self.others += 1
            self.others_answered += answer is not None


async def measure(
    logs: Sequence[Logged], instructions: Sequence[Instruction]
) -> dict[tuple[str, str], Agreement]:
    """By task and half. A task's logged ids, sorted, go to the two halves in turn."""
    rows = {(each.task, id_key(each.task_id)): each for each in instructions if not each.judged}
    names = sorted({(each.task, id_key(each.instruction_id)) for each in logs} & rows.keys())
    halves, seen = {}, Counter[str]()
    for name in names:
        rows[name].require_ready()
        halves[name] = HALVES[0 if name == _TUNED_ON else seen[name[0]] % 2]
        seen[name[0]] += 1
    counts: defaultdict[tuple[str, str], Agreement] = defaultdict(Agreement)
    for logged in logs:
        if (name := (logged.task, id_key(logged.instruction_id))) in halves:
            for turn in logged.turns:
                await counts[logged.task, halves[name]].count(turn, rows[name])
    ordered: dict[tuple[str, str], Agreement] = {}
    for task in seen:
        ordered |= {(task, half): counts[task, half] for half in HALVES}
        pairs = zip(*(astuple(counts[task, half]) for half in HALVES), strict=True)
        ordered[task, "both"] = Agreement(*map(sum, pairs))
    return ordered


def table(counts: dict[tuple[str, str], Agreement]) -> str:
    lines = [
        "| Task | Half | Agrees, all attempts | Agrees, where the log has an answer "
        "| Finds an answer in a non-attempt |",
        "|---|---|---|---|---|",
    ]
    lines += [
        f"| {task} | {half} | {_share(each.agreed, each.attempts)} "
        f"| {_share(each.extracted_agreed, each.extracted)} "
        f"| {_share(each.others_answered, each.others)} |"
        for (task, half), each in counts.items()
    ]
    return "\n".join(lines)


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%} ({part}/{whole})" if whole else "none"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="+", type=Path, metavar="LOG")
    parser.add_argument("--dataset", nargs="+", type=Path, required=True, metavar="FILE")
    options = parser.parse_args(arguments)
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
    print(table(counts))


if __name__ == "__main__":
    main()
