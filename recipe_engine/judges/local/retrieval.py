"""Finds the few passages that a claim is to be read against."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import log, pow

from recipe_engine.checks import budget
from recipe_engine.common.tokens import estimate_tokens
from recipe_engine.judges.local.passages import ReadablePassage
from recipe_engine.judges.local.terms import terms_of

# What a term still counts for once a chosen passage has it.
_REPEATED = 0.25
_CANDIDATES = 40


class PassageIndex:
    def __init__(self, passages: Iterable[ReadablePassage]) -> None:
        self.passages = list(passages)
        self._terms: list[set[str]] = []
        self._sizes = [estimate_tokens(each.text) for each in self.passages]
        self._holders: defaultdict[str, list[int]] = defaultdict(list)
        for number, passage in enumerate(self.passages):
            budget.check()
            self._terms.append(terms_of(f"{passage.speaker or ''} {passage.text}"))
            for term in self._terms[-1]:
                self._holders[term].append(number)

    def number_at(self, position: int) -> int:
        return max(0, bisect_right(self.passages, position, key=lambda each: each.start) - 1)

    def lacks(self, terms: set[str], numbers: Iterable[int] | None = None) -> set[str]:
        """Give the terms that none of these passages has, or else none at all."""
        if numbers is None:
            return {term for term in terms if term not in self._holders}
        return terms.difference(*(self._terms[number] for number in numbers))

    def choose(self, terms: set[str], tokens: int, first: Sequence[int] = ()) -> list[int]:
        """Choose passages, the best first: each adds most of the claim's terms that are missing."""
        count = len(self.passages)
        weights = {
            term: log(1 + count / len(self._holders[term]))
            for term in sorted(terms - self.lacks(terms))
        }
        totals = Counter[int]()
        for term, weight in weights.items():
            totals.update(dict.fromkeys(self._holders[term], weight))
        left = [number for number, _ in totals.most_common(_CANDIDATES)]
        chosen: list[int] = []

        def gain(number: int) -> float:
            shared = sum(weight for term, weight in weights.items() if term in self._terms[number])
            is_next = number - 1 in chosen or number + 1 in chosen
            return shared * (1.3 if is_next else 1) / pow(20 + self._sizes[number], 0.3)

        def take(number: int) -> None:
            nonlocal tokens
            if (
                number not in chosen
                and 0 <= number < count
                and (self._sizes[number] <= tokens or not chosen)
            ):
                chosen.append(number)
                tokens -= self._sizes[number]
                for term in self._terms[number] & weights.keys():
                    weights[term] *= _REPEATED

        for number in first:
            take(number)
        while left:
            left.remove(best := max(left, key=gain))
            take(best)
        for number in chosen or range(count):
            for each in (number, number - 1, number + 1):
                take(each)
        return chosen

    def runs_near(self, share: float, tokens: int) -> list[list[int]]:
        """Cut the text into runs of passages, the nearest first to this share of its length."""
        runs, left = list[list[int]](), 0
        for number, size in enumerate(self._sizes):
            if size > left:
                runs.append([])
                left = tokens
            runs[-1].append(number)
            left -= size
        place = share * len(self.passages)
        return sorted(runs, key=lambda run: abs((run[0] + run[-1] + 1) / 2 - place))

    def premise(self, numbers: Iterable[int]) -> str:
        parts, speaker = [], None
        for passage in (self.passages[number] for number in sorted(numbers)):
            if (
                passage.speaker
                and passage.speaker != speaker
                and passage.speaker not in passage.text[:60]
            ):
                parts.append(f"{passage.speaker}:")
            parts.append(passage.text)
            speaker = passage.speaker
        return " ".join(parts)
