"""Runs evaluators that start a process, one for each core, so that none starves another of time."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from recipe_engine.benchmark.instruction import Score

_MOST_WORKERS = 8
_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
# Not asyncio's own pool, where waiting evaluators would hold up the model's calls.
_POOL = ThreadPoolExecutor(min(_CORES, _MOST_WORKERS), thread_name_prefix="evaluator")


async def in_worker(evaluate: Callable[[str], Score], answer: str) -> Score:
    return await asyncio.get_running_loop().run_in_executor(_POOL, evaluate, answer)
