import asyncio
import threading

import pytest

from recipe_engine.common import threads
from recipe_engine.common.threads import in_turn
from tests.stand_in import PATIENCE_SECONDS


def test_steps_that_block_hold_up_no_other():
    all_begun = threading.Barrier(3, timeout=PATIENCE_SECONDS)

    async def play():
        return await asyncio.gather(*(in_turn(all_begun.wait) for _ in range(all_begun.parties)))

    assert sorted(asyncio.run(play())) == list(range(all_begun.parties))


def test_a_step_waits_for_a_turn_and_is_dropped_if_cancelled_meanwhile(monkeypatch):
    monkeypatch.setattr(threads, "TURN_SECONDS", PATIENCE_SECONDS)
    may_end, begun = threading.Event(), []

    async def play():
        first = asyncio.create_task(in_turn(may_end.wait))
        dropped = asyncio.create_task(in_turn(begun.append, "dropped"))
        kept = asyncio.create_task(in_turn(begun.append, "kept"))
        await asyncio.to_thread(begun.append, "out of turn")
        dropped.cancel()
        may_end.set()
        await asyncio.gather(first, kept)

    asyncio.run(play())
    assert begun == ["out of turn", "kept"]


def test_a_steps_error_reaches_the_caller():
    with pytest.raises(ValueError, match="ten"):
        asyncio.run(in_turn(int, "ten"))
