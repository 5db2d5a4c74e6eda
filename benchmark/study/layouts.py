"""Try layouts of the prompt on cases that are never reported. See docs/results/README.md.

It calls the server at OPENAI_BASE_URL, and adds to the drafts already in the file of --out.
"""

import argparse
import asyncio
import json
import statistics
from collections import defaultdict
from pathlib import Path
from typing import Any

from openai import AsyncOpenAI

from recipe_engine.benchmark.recipe_examples import RecipeExample
from recipe_engine.benchmark.simulation import prompts
from recipe_engine.library.library import Library
from recipe_engine.runs.examples import example_requests
from recipe_engine.runs.wording import wording_for

SHORT = [str(each) for each in sorted(Path(__file__).with_name("development").glob("*.yaml"))]
LONG = ["copy-edit-en", "feature-en", "interview-en"]

_AGAIN = "{sources}\n\nYour task, once more:\n{task}"
_CLOSE = "Meet every requirement, and add no remarks."
_WHOLE = "Now write the whole text, and meet every requirement."
# The system message and the user's.
LAYOUTS = {
    "concat": ("", "{concat}"),
    "first": ("{task}\n\n{bullets}\n\n{guard}", f"{_AGAIN}\n\n{_CLOSE}"),
    "last": ("{task}\n\n{guard}", f"{_AGAIN}\n\n{{bullets}}\n\n{_CLOSE}"),
    "both": ("{task}\n\n{bullets}\n\n{guard}", f"{_AGAIN}\n\n{{bullets}}\n\n{_CLOSE}"),
    "numbered": ("{task}\n\n{guard}", f"{_AGAIN}\n\n{{numbered}}\n\n{_CLOSE}"),
    "prose": ("{task}\n\n{guard}", f"{_AGAIN}\n\n{{prose}}"),
    "whole": ("{task}\n\n{guard}", f"{_AGAIN}\n\n{{bullets}}\n\n{_WHOLE}"),
    "open": ("{task}\n\n{guard}", f"{_AGAIN}\n\n{{bullets}}"),
    "single": ("", f"{{task}}\n\n{{guard}}\n\n{_AGAIN}\n\n{{bullets}}\n\n{_WHOLE}"),
    "plain": ("", "{task}\n\n{guard}\n\n{sources}\n\n{bullets}"),
}

Json = dict[str, Any]


def _parts(case: RecipeExample) -> dict[str, str]:
    opening, *requirements = (each.text for each in case.pieces())
    task = case.request.rendered.instructions.strip()
    numbered = (f"{n}. {text}" for n, text in enumerate(requirements, 1))
    return {
        "task": task,
        "sources": opening.removeprefix(task).strip(),
        "guard": wording_for("en").sources_are_material.format(fence='"""'),
        "bullets": "\n- ".join(["Requirements:", *requirements]),
        "numbered": "\n".join(["Requirements:", *numbered]),
        "prose": " ".join(requirements),
        "concat": prompts.concat(case.pieces(), "en"),
    }


async def _draft(client: AsyncOpenAI, case: RecipeExample, layout: tuple[str, str]) -> Json:
    messages: list[Any] = [
        {"role": role, "content": form.format_map(_parts(case))}
        for role, form in zip(("system", "user"), layout, strict=True)
        if form
    ]
    chunks = await client.chat.completions.create(
        model="local", messages=messages, temperature=1, max_completion_tokens=350, stream=True
    )
    text = "".join([each.choices[0].delta.content or "" async for each in chunks if each.choices])
    score = await case.score(text)
    return {"text": text, "score": score.value, "statuses": score.statuses}


async def _play(cases: list[RecipeExample], layouts: list[str], runs: int, out: Path) -> None:
    done = {(each["layout"], each["case"], each["run"]) for each in _saved(out)}
    client, slots = AsyncOpenAI(api_key="none", timeout=None), asyncio.Semaphore(48)

    async def one(layout: str, case: RecipeExample, run: int) -> None:
        key = {"layout": layout, "case": _name(case), "run": run}
        if tuple(key.values()) not in done:
            async with slots:
                line = json.dumps(key | await _draft(client, case, LAYOUTS[layout]))
            with out.open("a") as file:
                print(line, file=file)

    await asyncio.gather(*(one(n, c, r) for r in range(runs) for n in layouts for c in cases))


def _name(case: RecipeExample) -> str:
    return f"{case.task}/{case.task_id}"


def _saved(out: Path) -> list[Json]:
    return list(map(json.loads, out.read_text().splitlines()))


def _row(layout: str, scores_by_case: list[list[float]]) -> str:
    """The error is that of sampling drafts for these cases, not that of choosing the cases."""
    mean = statistics.fmean(map(statistics.fmean, scores_by_case))
    variance = sum(statistics.variance(each) / len(each) for each in scores_by_case)
    error = variance**0.5 / len(scores_by_case)
    return f"| `{layout}` | {sum(map(len, scores_by_case))} | {mean:.1f} | {error:.1f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("layouts", nargs="*", default=list(LAYOUTS))
    parser.add_argument("--short", action="store_true", help="only the cases with short drafts")
    parser.add_argument("--runs", type=int, default=16, help="two or more")
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()
    names = SHORT if options.short else LONG + SHORT
    cases = [RecipeExample.of(*each) for n in names for each in example_requests(Library(()), n)]
    options.out.touch()
    asyncio.run(_play(cases, options.layouts, options.runs, options.out))
    scores = defaultdict(list)
    for each in _saved(options.out):
        if each["run"] < options.runs:
            scores[each["layout"], each["case"]].append(each["score"])
    print("| Layout | Drafts | P | Standard error |\n|---|---|---|---|")
    for layout in options.layouts:
        print(_row(layout, [scores[layout, _name(case)] for case in cases]))


if __name__ == "__main__":
    main()
