"""Measure the server beside its peers: requests, open streams and listing. See docs/speed.md."""

import argparse
import asyncio
import itertools
import json
import random
import sqlite3
import statistics
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing
from datetime import datetime, timedelta

import aiohttp

from recipe_engine.benchmark.speed import servers
from recipe_engine.benchmark.speed.provider import provider
from recipe_engine.benchmark.speed.samples import sample_sentences

CLIENTS = 32
STREAMS = 500
SOURCE_BYTES = 40_000

_FACTS = (
    '"Islanders have asked for a later boat for years," said Maren Oduya. The ferry cost '
    "£6.4 million and will carry 180 passengers. It first sails on 14 May."
)
_DRAFT = (
    "A new electric ferry will make its first sailing to the island on May 14, the harbour trust "
    "has now announced. The vessel, which cost £6.4m, has room for 180 passengers and will run "
    'late into the evening. "Islanders have asked for a later boat for years," Maren Oduya said.'
)
_PIECES = [f"{word} " for word in _DRAFT.split()]


class Load:
    """Sends requests, each with a source of its own, so nothing can be cached from the last."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._chance = random.Random(0)
        sentences = sample_sentences(self._chance)
        self._paragraphs = ["".join(itertools.islice(sentences, 4)) for _ in range(2000)]

    def session(self) -> aiohttp.ClientSession:
        connector = aiohttp.TCPConnector(limit=0)
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {servers.KEY}"}
        return aiohttp.ClientSession(self._url, connector=connector, headers=headers)

    def body(self) -> bytes:
        paragraphs = self._chance.sample(self._paragraphs, 70)
        paragraphs.insert(self._chance.randrange(50), _FACTS)
        source = "\n\n".join(paragraphs)[:SOURCE_BYTES]
        messages = [{"role": "user", "content": source}]
        return json.dumps({"model": servers.MODEL, "stream": True, "messages": messages}).encode()

    async def one(self, session: aiohttp.ClientSession) -> float:
        body, start = self.body(), time.perf_counter()
        async with session.post("/v1/chat/completions", data=body) as response:
            answer = await response.read()
        if not (answer.rstrip().endswith(b"data: [DONE]") and b"Oduya" in answer):
            raise SystemExit(f"A request failed: {answer[-500:]!r}")
        return time.perf_counter() - start

    async def clients(self, count: int, seconds: float) -> tuple[float, float]:
        """Measure the median seconds of a request, and the requests a second."""
        times: list[float] = []
        start = time.perf_counter()

        async def client() -> None:
            while time.perf_counter() < start + seconds:
                times.append(await self.one(session))

        async with self.session() as session:
            await asyncio.gather(*(client() for _ in range(count)))
        return statistics.median(times), len(times) / (time.perf_counter() - start)


async def requests(command: Sequence[str], recipe: str, seconds: float) -> tuple[float, float]:
    with provider(_PIECES) as url, servers.running(command, url, recipe) as server:
        load = Load(server.url)
        await load.clients(1, 0.1)
        await load.clients(CLIENTS, seconds / 4)  # Imports and connections are paid for once.
        latency, _ = await load.clients(1, seconds / 2)
        _, rate = await load.clients(CLIENTS, seconds)
        if command is servers.ENGINE:
            _require_stored_and_checked(server, recipe)
    return latency, rate


def _require_stored_and_checked(server: servers.Running, recipe: str) -> None:
    with closing(sqlite3.connect(server.folder / "recipe-engine.db")) as database:
        outcomes = {
            (status, *((each["check"], each["status"]) for each in json.loads(findings)))
            for status, findings in database.execute("SELECT status, findings FROM runs")
        }
    found = [("quotes", "passed"), *[("numbers", "passed")] * 3] * (recipe == servers.CHECKED)
    if outcomes != {("succeeded", *found)}:
        raise SystemExit(f"The runs were not stored and checked as expected: {outcomes}")


async def open_streams() -> float:
    """Measure the server's peak megabytes, once every stream has had text and been saved again."""
    with provider(_PIECES, ends=False) as url, servers.running(servers.ENGINE, url) as server:
        load = Load(server.url)
        async with load.session() as session, AsyncExitStack() as streams:

            async def open_one() -> None:
                request = session.post("/v1/chat/completions", data=load.body())
                response = await streams.enter_async_context(request)
                async for line in response.content:
                    if b"Oduya" in line:
                        return
                raise SystemExit("A stream ended with no text.")

            await asyncio.gather(*(open_one() for _ in range(STREAMS)))
            await asyncio.sleep(5)
            return server.peak_megabytes()


async def listing(counts: Sequence[int]) -> list[float]:
    """Measure the median seconds of a page of 50, with each count of runs stored."""
    medians = []
    with provider(_PIECES) as url, servers.running(servers.ENGINE, url) as server:
        load = Load(server.url)
        async with load.session() as session:
            await load.one(session)
            for count in counts:
                _copy_the_run(server, count)
                times = []
                for _ in range(101):
                    start = time.perf_counter()
                    async with session.get("/v1/runs", raise_for_status=True) as response:
                        await response.read()
                    times.append(time.perf_counter() - start)
                medians.append(statistics.median(times))
    return medians


def _copy_the_run(server: servers.Running, count: int) -> None:
    with closing(sqlite3.connect(server.folder / "recipe-engine.db")) as database, database:
        database.row_factory = sqlite3.Row
        [stored] = database.execute("SELECT count(*) FROM runs").fetchone()
        for table, key in (("runs", "id"), ("run_sources", "run_id")):
            row = dict(database.execute(f"SELECT * FROM {table}").fetchone(), number=None)
            names = [name for name in row if name != "number"]
            first = datetime.fromisoformat("2020-01-01")
            copies = (
                row | {key: f"run_{n:016x}", "created_at": f"{first + timedelta(seconds=n)}.000000"}
                for n in range(stored, count)
            )
            marks = ", ".join(f":{name}" for name in names)
            database.executemany(
                f"INSERT INTO {table} ({', '.join(names)}) VALUES ({marks})", copies
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--litellm", metavar="PROGRAM", help="LiteLLM's proxy, installed apart")
    parser.add_argument("--seconds", type=float, default=8, help="for each rate")
    options = parser.parse_args()
    peers: dict[str, tuple[Sequence[str], str]] = {
        "Recipe Engine, no checks": (servers.ENGINE, servers.PLAIN),
        "Recipe Engine, quotes and numbers": (servers.ENGINE, servers.CHECKED),
        "A bare relay": (servers.RELAY, ""),
    }
    if options.litellm:
        peers["LiteLLM"] = servers.litellm(options.litellm), ""
    print(f"| Server | One client | {CLIENTS} clients |\n|---|---|---|")
    for name, (command, recipe) in peers.items():
        latency, rate = asyncio.run(requests(command, recipe, options.seconds))
        print(f"| {name} | {latency * 1000:.0f} ms | {rate:.0f} a second |", flush=True)
    print(f"\n{STREAMS} open streams: {asyncio.run(open_streams()):.0f} MB at the peak.")
    few, many = asyncio.run(listing([1000, 100_000]))
    print(f"Listing runs: {few * 1000:.1f} ms with 1,000 stored, {many * 1000:.1f} with 100,000.")


if __name__ == "__main__":
    main()
