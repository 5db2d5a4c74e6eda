import asyncio

import pytest

from recipe_engine import Settings
from recipe_engine.providers.call import Call, Message
from recipe_engine.providers.pool import ModelPool
from recipe_engine.providers.repetition import is_looping
from tests.stand_in import says

LINE = "The ferry will sail eight times a day, and the last boat leaves at ten at night. "


@pytest.mark.parametrize(
    ("reply", "prompt", "loops"),
    [
        ("A start. " + LINE * 4, LINE, True),
        ("見出し\n" + "値上げする。" * 60, "", True),
        ("".join(f"{n}. {LINE}\n" for n in range(1, 6)), "", True),
        ("".join(f"{LINE}\nA slip, number {n}.\n" for n in range(5)), "", True),
        (LINE * 3, "", False),
        ("No, no, no, no, no.", "", False),
        ("".join(f"| Route {n} | 0 | 0 | 0 |\n" for n in range(50)), "", False),
        ("They sang: " + "la " * 120, "la " * 120, False),
    ],
)
def test_only_an_endless_repeat_is_a_loop(reply, prompt, loops):
    assert is_looping(reply, prompt) == loops


def test_a_loop_is_stopped_early_and_keeps_its_text(stand_in):
    async def reply():
        pool = ModelPool(Settings())
        call = Call((Message(role="user", content="Write."),), stops_a_loop=True)
        try:
            return await pool.reply(await pool.choose(None), call, lambda _: None)
        finally:
            await pool.aclose()

    stand_in.will(says(*[LINE] * 200))
    stopped = asyncio.run(reply())
    assert stopped.error.code == "output_cut_off"
    assert 4 <= stopped.text.count(LINE.strip()) < 20
