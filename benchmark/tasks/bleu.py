"""Holds what the tasks that sacreBLEU scores have in common."""

import asyncio
import re
from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator
from sacrebleu.metrics.bleu import BLEU

from recipe_engine.benchmark.instruction import Ask, Instruction, Score

# Thai, Lao, Burmese, Khmer, kana and Han: scripts that put no spaces between words.
_UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uff66-\uff9f]"
)
# Below this share of the letters, they are a name quoted in a text that has spaces.
_UNSPACED_SHARE = 0.3


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("It is blank. Fill it in.")
    return text


Text = Annotated[str, AfterValidator(_filled)]


class BleuInstruction(Instruction):
    """Scores the whole reply against texts that count as right."""

    in_order = True

    @abstractmethod
    def right_answers(self) -> Sequence[str]: ...

    async def score(self, answer: str, judge: Ask | None = None) -> Score:
        return await asyncio.to_thread(bleu, answer, self.right_answers())


def bleu(answer: str, references: Sequence[str]) -> Score:
    letters = sum(character.isalpha() for each in references for character in each)
    unspaced = sum(len(_UNSPACED.findall(each)) for each in references)
    by_character = unspaced > letters * _UNSPACED_SHARE
    # Without effective_order, a right answer of under four words would score 0.
    metric = BLEU(tokenize="char" if by_character else "13a", effective_order=True)
    result = metric.sentence_score(_one_line(answer), [_one_line(each) for each in references])
    # Rounded, because floating point puts a perfect answer a hair away from 100.
    return Score(round(result.score, 6), f"{result}{', by character' if by_character else ''}")


def _one_line(text: str) -> str:
    return " ".join(text.split())
