"""Plays the conversations that a results folder still lacks."""

import gc
from collections.abc import Callable
from pathlib import Path

from recipe_engine.benchmark.records import Conversation, Trial
from recipe_engine.benchmark.results import (
    MANIFEST,
    ResultsWriter,
    append_line,
    joined_manifest,
    read_lines,
    read_results,
    replace_file,
    writing_results,
)
from recipe_engine.benchmark.simulation.budget import CallBudget
from recipe_engine.benchmark.simulation.estimate import Estimate, estimate
from recipe_engine.benchmark.simulation.models import BenchmarkModels
from recipe_engine.benchmark.simulation.plan import Plan
from recipe_engine.benchmark.simulation.playing import play_the_rest
from recipe_engine.benchmark.simulation.store import LOST, BenchmarkStore, SavedCall
from recipe_engine.common.errors import RecipeEngineError

CALLS = "unfinished-calls.jsonl"

OnSaved = Callable[[Conversation], None]


def estimate_for_folder(folder: Path, plan: Plan, models: BenchmarkModels) -> Estimate:
    """Estimate what is left to play, or refuse a folder whose results conflict with the plan."""
    joined_manifest(folder, plan.manifest)
    saved = read_results(folder).conversations if (folder / MANIFEST).exists() else []
    done = {each.trial for each in saved if not each.error}
    to_play = {trial: each for trial, each in plan.trials.items() if trial not in done}
    return estimate(to_play, len(plan.trials) - len(to_play), plan.manifest.method, models)


async def play_into_folder(
    folder: Path, plan: Plan, models: BenchmarkModels, on_saved: OnSaved
) -> RecipeEngineError | None:
    """Play the rest of a plan, and give the error that stopped it early, if one did."""
    with writing_results(folder, plan.manifest) as results:
        store, design = _FolderStore(results, on_saved), plan.design
        costs = store.costs()
        if design.max_cost is not None and None in costs:
            raise RecipeEngineError(
                "price_unknown",
                "The cost of some calls in the folder is unknown, so --max-cost cannot hold. "
                "Use --max-calls.",
            )
        models.budget = CallBudget(design.max_cost, design.max_calls, sum(filter(None, costs)))
        gc.freeze()  # Or each full collection goes through the SDK's classes, and halts all.
        try:
            return await play_the_rest(plan, models, store)
        finally:
            gc.unfreeze()
            store.drop_finished_calls()


class _FolderStore(BenchmarkStore):
    """Keeps a benchmark in a folder. A conversation is played again after an error, not a score."""

    def __init__(self, results: ResultsWriter, on_saved: OnSaved) -> None:
        self._results = results
        self._on_saved = on_saved
        self._file = results.folder / CALLS
        super().__init__(self._unfinished_calls())

    def is_done(self, trial: Trial) -> bool:
        return trial in self._results.saved and not self._results.saved[trial].error

    async def add_call(self, model: str, call: SavedCall) -> None:
        append_line(self._file, call)

    async def add_conversation(self, conversation: Conversation) -> None:
        self._results.add(conversation)
        self._on_saved(conversation)

    def costs(self) -> list[float | None]:
        usages = [each.call.usage for each in self._unfinished_calls()]
        for each in self._results.saved.values():
            if not each.error:
                usages += [each.helper_usage, *(turn.usage for turn in each.turns)]
        return [each.cost_usd for each in usages]

    def drop_finished_calls(self) -> None:
        if kept := self._unfinished_calls():
            replace_file(self._file, "".join(f"{each.model_dump_json()}\n" for each in kept))
        else:
            self._file.unlink(missing_ok=True)

    def _unfinished_calls(self) -> list[SavedCall]:
        calls = read_lines(self._file, SavedCall)
        return [each for each in calls if each.request == LOST or not self.is_done(each.trial)]
