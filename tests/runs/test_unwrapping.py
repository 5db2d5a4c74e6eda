import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recipe_engine import Delta, Reset
from recipe_engine.common.fences import unwrapped
from recipe_engine.providers.call import Reply
from recipe_engine.runs.unwrapping import unwrapped_reply
from tests.stand_in import says


def shown(events):
    text = ""
    for event in events:
        if isinstance(event, Delta | Reset):
            text = text + event.text if isinstance(event, Delta) else ""
    return text


@pytest.mark.parametrize(
    ("reply", "draft"),
    [
        ("```markdown\n# Fares\n\nThey rise.\n```\n", "# Fares\n\nThey rise."),
        ("```\r\n運賃が上がる。```", "運賃が上がる。"),
        ("~~~text\nAbout ~5 `km`\n~~~", "About ~5 `km`"),
        ('```json\n{"a": 1}\n```', '{"a": 1}'),
        ("```md\nRun:\n```sh\nls\n```\nDone.\n```", "Run:\n```sh\nls\n```\nDone."),
        ("```markdown\nIt is never closed.", "It is never closed."),
    ],
)
def test_a_fence_around_the_whole_draft_is_never_shown(engine, stand_in, reply, draft):
    stand_in.will(says(*reply))
    events = []
    run = engine.run("plain", on_event=events.append)
    assert run.output == engine.get_run(run.id).output == shown(events) == draft
    assert not any(isinstance(each, Reset) for each in events)
    assert sum(isinstance(each, Delta) for each in events) > 3


@pytest.mark.parametrize(
    "reply",
    [
        "```python\nx = 1\n```",
        "```\nls\n```\nThat lists them.",
        "```\na\n```\n\n```\nb\n```",
        "Here:\n```\na\n```",
        "`ls` lists",
        "~",
    ],
)
def test_a_fence_that_is_meant_stays(engine, stand_in, reply):
    stand_in.will(says(*reply))
    events = []
    assert engine.run("plain", on_event=events.append).output == shown(events) == reply


@given(
    st.lists(st.sampled_from(["```", "```\n", "`", "~~~\n", "md", "\n", " ", "a", None])),
    st.booleans(),
    st.booleans(),
)
def test_the_stream_adds_up_to_the_draft(pieces, can_take_back, is_cancelled):
    sent = [Delta(text=each) if each else Reset() for each in pieces]
    events = []

    async def ask(on_text):
        for event in sent:
            on_text(event)
        if is_cancelled:
            raise asyncio.CancelledError
        return Reply(shown(sent))

    async def listen():
        await asyncio.wait(
            [asyncio.create_task(unwrapped_reply(ask, can_take_back, events.append))]
        )

    asyncio.run(listen())
    assert shown(events) == unwrapped(shown(sent))
    assert can_take_back or events.count(Reset()) == sent.count(Reset())
