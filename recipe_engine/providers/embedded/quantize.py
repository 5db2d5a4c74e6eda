"""Packs weights as llama.cpp's Q5_K, which the gguf package can read but not write.

On x86, llama.cpp multiplies this kind by many tokens at once far faster than it does Q4_0.
"""

import numpy as np
from numpy.typing import NDArray

_Floats = NDArray[np.float32]
_Bytes = NDArray[np.uint8]


def as_q5_k(weights: _Floats) -> _Bytes:
    """Each 256 weights of a row are eight groups, with a step and an offset of six bits each."""
    groups = weights.reshape(-1, 8, 32)
    lowest = np.minimum(groups.min(axis=2), 0)
    step_unit, steps = _in_six_bits((groups.max(axis=2) - lowest) / 31)
    offset_unit, offsets = _in_six_bits(-lowest)
    step = (step_unit.astype(np.float32) * steps)[..., None]
    offset = (offset_unit.astype(np.float32) * offsets)[..., None]
    levels = _rounded(groups + offset, step, 31)
    fields = (
        step_unit.view(np.uint8),
        offset_unit.view(np.uint8),
        steps[:, :4] | (steps[:, 4:] >> 4 << 6),
        offsets[:, :4] | (offsets[:, 4:] >> 4 << 6),
        (steps[:, 4:] & 15) | (offsets[:, 4:] << 4),
        np.bitwise_or.reduce(levels >> 4 << np.arange(8, dtype=np.uint8)[:, None], axis=1),
        ((levels[:, 0::2] & 15) | (levels[:, 1::2] << 4)).reshape(-1, 128),
    )
    return np.concatenate(fields, axis=1, dtype=np.uint8).reshape(len(weights), -1)


def _in_six_bits(values: _Floats) -> tuple[NDArray[np.float16], _Bytes]:
    unit = (values.max(axis=1, keepdims=True) / 63).astype(np.float16)
    return unit, _rounded(values, unit.astype(np.float32), 63)


def _rounded(values: _Floats, unit: _Floats, most: int) -> _Bytes:
    counts: _Floats = np.rint(values / np.where(unit > 0, unit, np.float32(np.inf)))
    return counts.clip(0, most).astype(np.uint8)
