"""Measures how the search of stories grows with their number. See docs/speed.md.

It fills a temporary SQLite file, or with `--database URL` a database that must be empty.
"""

import argparse
import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import accumulate

from recipe_engine.benchmark.speed.targets import median_seconds
from recipe_engine.common.settings import Settings
from recipe_engine.common.tables import markdown_table
from recipe_engine.db.database import Database
from recipe_engine.db.store import Store
from recipe_engine.runs.erasure import erase_story
from recipe_engine.stories.basis import Basis
from recipe_engine.stories.queries import read_stories
from recipe_engine.stories.records import new_story_id
from recipe_engine.stories.saving import NewVersion, add_story, add_version
from recipe_engine.stories.search import purge_index

COUNTS = 1_000, 100_000
PAGE = 20
# As in real text, a word's share falls with its rank.
_RANKS = range(1, 50_000)
_WEIGHTS = list(accumulate(1 / rank for rank in _RANKS))


def _english(rank: int) -> str:
    return f"w{rank}"


def _japanese(rank: int) -> str:
    return "".join(chr(0x4E00 + each) for each in (rank % 1999, rank // 25, rank % 701))


QUERIES = {
    "A word in most stories": _english(2),
    "A word in 1 of 40": _english(100),
    "Two words, each in 1 of 5": f"{_english(11)} {_english(12)}",
    "A rare word": _english(5000),
    "A word in none": "nowhere",
    "A Japanese word in 1 of 40": _japanese(100),
}


def texts() -> Iterator[str]:
    """Give texts of 60 words, in English and Japanese by turns."""
    chance = random.Random(0)
    while True:
        yield " ".join(map(_english, chance.choices(_RANKS, cum_weights=_WEIGHTS, k=60)))
        yield "、".join(map(_japanese, chance.choices(_RANKS, cum_weights=_WEIGHTS, k=60)))


def fill(store: Store, count: int, supply: Iterator[str]) -> None:
    for _ in range(count // 1000):
        with store.scope() as scope:
            for _ in range(1000):
                story = add_story(scope, new_story_id(), "sample")
                version = NewVersion(
                    "draft", next(supply), (), Basis(recipe_id="sample"), None, False
                )
                add_version(scope, story, version)
    with store.scope() as scope:  # PostgreSQL does this by itself, within a minute.
        scope.connection.exec_driver_sql("ANALYZE stories")
        scope.connection.exec_driver_sql("ANALYZE story_terms")


def times(store: Store) -> Iterator[float]:
    with store.scope() as scope:
        for words in QUERIES.values():
            yield median_seconds(partial(read_stories, scope, words, PAGE, None), 21)
        start = time.perf_counter()
        erase_story(scope, read_stories(scope, "", 1, None).data[0].id)
        purge_index(scope)
    yield time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--database", metavar="URL")
    url, supply, columns = parser.parse_args().database, texts(), []
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Database(Settings.model_validate({"home": home, "database_url": url}))) as database,
    ):
        store = Store(database, "speed")
        for before, count in zip((0, *COUNTS), COUNTS, strict=False):
            fill(store, count - before, supply)
            columns.append(list(times(store)))
    rows = (
        [name, f"{few * 1000:,.1f} ms", f"{many * 1000:,.1f} ms", f"{many / few:.1f}×"]
        for name, few, many in zip([*QUERIES, "Deleting a story"], *columns, strict=True)
    )
    print(markdown_table(("", *(f"{each:,} stories" for each in COUNTS), "Growth"), rows))


if __name__ == "__main__":
    main()
