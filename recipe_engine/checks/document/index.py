"""Where in a text some words might be, without reading it again for each search."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from recipe_engine.checks.document.mapped import Mapped, Range, codes_of
from recipe_engine.common.lazy import cached_property

_GRAM = 3
_MIXER = np.uint32(0x9E3779B1)
_LOW, _HIGH = np.uint32(0xFFFF), np.uint32(0xFFFF0000)
_QUICK_TO_SCAN = 150_000
_ENOUGH = 40
_MOST_HITS = 1500
_MOST_PLACES = 1000


class LetterIndex:
    """Each run of three letters, as 16 bits of hash above the 16-bit number of its block."""

    def __init__(self, letters: Mapped) -> None:
        self._letters = letters

    def occurrences(self, wanted: str, within: Range | None = None) -> Iterator[Range]:
        """The stretches of the text that have just these letters."""
        letters = self._letters
        if not wanted:
            return
        stretches: Iterable[Range]
        if within:
            stretches = [(letters.position(within[0]), letters.position(within[1]))]
        elif len(wanted) < _GRAM or len(letters.text) < _QUICK_TO_SCAN:
            stretches = [(0, len(letters.text))]
        else:
            firsts, counts = self._look_up(wanted[:_ENOUGH])
            offset = int(counts.argmin())
            blocks = self._keys[firsts[offset] :][: min(counts[offset], _MOST_HITS)] & _LOW
            starts = (block * self._block - offset for block in dict.fromkeys(blocks.tolist()))
            stretches = ((max(0, each), each + self._block + len(wanted) - 1) for each in starts)
        left = _MOST_PLACES
        for start, end in stretches:
            while left and (start := letters.text.find(wanted, start, end)) >= 0:
                yield letters.places.item(start), letters.places.item(start + len(wanted) - 1) + 1
                start, left = start + 1, left - 1

    def likely(self, wanted: str, most: int) -> Iterator[Range]:
        """The stretches that share most of the rarer runs of these letters, the best first."""
        if len(wanted) < _GRAM:
            return
        firsts, counts = self._look_up(wanted)
        rarest = counts.argsort(kind="stable")[np.count_nonzero(counts == 0) :]
        rarest = rarest[: max(3, int(counts[rarest].cumsum().searchsorted(_MOST_HITS)))]
        sizes = counts[rarest].clip(max=_MOST_HITS)
        if not sizes.size:
            return
        hits = np.arange(sizes.sum()) + (firsts[rarest] - sizes.cumsum() + sizes).repeat(sizes)
        starts = (self._keys[hits] & _LOW).astype(np.int64) - (rarest // self._block).repeat(sizes)
        votes = np.bincount(starts.clip(min=0), (1 / np.sqrt(sizes)).repeat(sizes))
        # Fillers push the later words of a quote into the blocks that follow.
        spread = 1 + len(wanted) // (4 * self._block)
        votes = np.convolve(votes, np.ones(2 * spread + 1))[spread:-spread] + votes / 8
        least = votes.max() / 2
        for _ in range(most):
            if votes[best := int(votes.argmax())] < least:
                return
            votes[max(0, best - spread) : best + spread + 1] = 0
            start = max(0, (best - spread - 1) * self._block)
            end = (best + spread + 2) * self._block + len(wanted)
            yield self._letters.origin(min(start, len(self._keys)), end)

    @cached_property
    def _block(self) -> int:
        return max(32, len(self._letters.text) // int(_LOW) + 1)

    @cached_property
    def _keys(self) -> NDArray[np.uint32]:
        keys = _hashes(self._letters.text)
        blocks = np.arange(len(keys) // self._block + 1, dtype=np.uint16)
        keys |= blocks.repeat(self._block)[: len(keys)]
        keys.sort()
        return keys

    def _look_up(self, wanted: str) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        hashes = _hashes(wanted)
        firsts = self._keys.searchsorted(hashes)
        return firsts, self._keys.searchsorted(hashes | _LOW, side="right") - firsts


def _hashes(letters: str) -> NDArray[np.uint32]:
    codes = codes_of(letters)
    size = max(0, len(codes) - _GRAM + 1)
    hashes = np.zeros(size, dtype=np.uint32)
    for offset in range(_GRAM):
        hashes += codes[offset : offset + size]
        hashes *= _MIXER
    hashes &= _HIGH
    return hashes
