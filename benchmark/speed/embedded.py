"""Measures how fast an embedded model reads a prompt and writes a reply. See docs/speed.md."""

import argparse
import asyncio
import time
from importlib.resources import files

from recipe_engine.common.settings import Settings
from recipe_engine.providers.call import Call, Message, Usage
from recipe_engine.providers.pool import ModelPool

_AT_ONCE = 16


async def measure(model: str) -> str:
    pool = ModelPool(Settings(embedded_slots=_AT_ONCE, context_tokens=512))
    choice = await pool.choose(model)

    async def timed(texts: list[str], most: int) -> tuple[Usage, float]:
        calls = [Call((Message(role="user", content=each),), 0, most) for each in texts]
        start = time.perf_counter()
        replies = await asyncio.gather(*(pool.reply(choice, c, lambda _: None) for c in calls))
        return Usage.total(each.usage for each in replies), time.perf_counter() - start

    try:
        release = files("recipe_engine.recipes").joinpath("examples/ferry.txt").read_text("utf-8")
        stories = [f"Tell a long story, number {n}." for n in range(_AT_ONCE)]
        await timed(stories[:1], 1)  # This loads the model.
        read, reading = await timed([release], 1)
        await timed(stories[:1], 1)
        one, alone = await timed(stories[:1], 24)
        await timed(stories, 1)  # So that only writing is timed below.
        many, together = await timed(stories, 12)
    finally:
        await pool.aclose()
    rates = (
        ((read.input_tokens or 0) - (read.cached_tokens or 0)) / reading,
        (one.output_tokens or 0) / alone,
        (many.output_tokens or 0) / together,
    )
    return "Tokens a second: prompt {:.0f}, reply {:.0f}, {} replies at once {:.0f}".format(
        *rates[:2], _AT_ONCE, rates[2]
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default="embedded")
    print(asyncio.run(measure(parser.parse_args().model)))
