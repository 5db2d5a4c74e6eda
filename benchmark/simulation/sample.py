"""Chooses which instructions of each task a benchmark takes."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from recipe_engine.benchmark.instruction import Instruction

Kind = TypeVar("Kind", bound=Instruction)


class Sample(NamedTuple):
    size: int | None
    seed: int | None

    def of(self, instructions: Sequence[Kind]) -> list[Kind]:
        ordered = instructions if self.seed is None else sorted(instructions, key=self._lot)
        taken = []
        counts: Counter[str] = Counter()
        for each in ordered:
            counts[each.task] += 1
            if self.size is None or counts[each.task] <= self.size:
                taken.append(each)
        return taken

    def _lot(self, instruction: Instruction) -> tuple[str, bytes]:
        # A hash draws alike in any Python and any order, and a larger sample holds a smaller.
        name = f"{self.seed}/{instruction.task}/{instruction.task_id}"
        return instruction.task, hashlib.sha256(name.encode()).digest()
