"""Runs an entailment model, which says whether one text follows from another."""

import os
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

# Its default is to report its use to its makers, and it reads this as it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime

# The models were trained on no more.
MOST_TOKENS = 512
# Distances up to this are told apart exactly, and longer ones by their logarithm.
_EXACT_DISTANCE = 128

# One reading uses every core, so two at once would only starve the rest of the server.
_READING = Lock()


class EntailmentScores(NamedTuple):
    """The three sum to 1."""

    entailed: float
    neutral: float
    contradicted: float


class EntailmentModel:
    def __init__(self, graph: Path, tokenizer: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        # A "[SEP]" that someone typed stays text.
        self._tokenizer.encode_special_tokens = True
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        options = onnxruntime.SessionOptions()
        # Threads that spin while they wait starve a server that shares their cores.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._heads: int = self._session.get_inputs()[-1].shape[0]

    def score(self, premise: str, claim: str) -> EntailmentScores:
        tokens = np.array(self._tokenizer.encode(premise, claim).ids, np.int64)
        distances = _distances(len(tokens))
        first, end = distances.min(), distances.max() + 1
        inputs = {"tokens": tokens, "first": np.array([first]), "end": np.array([end])}
        inputs["distances"] = np.repeat([distances - first], self._heads, axis=0)
        with _READING:
            [[logits]] = self._session.run(None, inputs)
        odds = np.exp(logits - logits.max())
        return EntailmentScores(*(odds / odds.sum()).tolist())


def _distances(count: int) -> NDArray[np.int64]:
    """Give each pair of tokens its row in DeBERTa's table of distances."""
    signed = np.subtract.outer(np.arange(count), np.arange(count))
    size, exact = np.abs(signed), _EXACT_DISTANCE
    far = np.log(np.maximum(size, exact) / exact) / np.log((MOST_TOKENS - 1) / exact) * (exact - 1)
    rows = np.sign(signed) * np.where(size <= exact, size, np.ceil(far) + exact) + 2 * exact
    return np.asarray(np.clip(rows, 0, MOST_TOKENS - 1), np.int64)
