"""Takes off the code fence that a model put around its whole draft, as the text streams."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import Literal

from recipe_engine.common.fences import OPENING_FENCE, unwrapped
from recipe_engine.providers.call import Delta, OnText, Reply, Reset

_MAY_OPEN_A_FENCE = re.compile(r"[\s\ufeff]{0,40}(?:[`~][^\n]{0,40})?")
_MAY_CLOSE_A_FENCE = "`~ \t\r\n"


async def unwrapped_reply(
    ask: Callable[[OnText], Awaitable[Reply]], can_take_back: bool, on_text: OnText
) -> Reply:
    """Only its end shows that a fence holds the whole reply, so the text may be taken back.

    If the listener cannot have that, a reply that opens with a fence is sent when it has ended.
    """
    stream = _Stream(on_text, can_take_back)
    try:
        reply = await ask(stream.add)
    except asyncio.CancelledError:
        stream.end(unwrapped(stream.received))
        raise
    reply.text = unwrapped(reply.text)
    stream.end(reply.text)
    return reply


class _Stream:
    def __init__(self, on_text: OnText, can_take_back: bool) -> None:
        self._on_text = on_text
        self._can_take_back = can_take_back
        self._start()

    def _start(self) -> None:
        self._state: Literal["start", "bare", "fenced"] = "start"
        self._received: list[str] = []
        self._shown: list[str] = []
        self._held = ""

    @property
    def received(self) -> str:
        return "".join(self._received)

    def add(self, event: Delta | Reset) -> None:
        if isinstance(event, Reset):
            self._start()
            self._on_text(event)
        elif self._state == "bare":
            self._on_text(event)
        else:
            self._received.append(event.text)
            self._held += event.text
            if self._state == "start":
                self._read_opening()
            if self._state == "fenced" and self._can_take_back:
                sure = self._held.rstrip(_MAY_CLOSE_A_FENCE)
                self._held = self._held[len(sure) :]
                self._show(sure)

    def end(self, text: str) -> None:
        if self._state == "bare":
            return
        if not text.startswith(shown := "".join(self._shown)):
            self._on_text(Reset())
            shown = ""
        self._show(text[len(shown) :])

    def _read_opening(self) -> None:
        if opening := OPENING_FENCE.match(self._held):
            self._state, self._held = "fenced", self._held[opening.end() :]
        elif not _MAY_OPEN_A_FENCE.fullmatch(self._held):
            self._state = "bare"
            self._show(self._held)

    def _show(self, text: str) -> None:
        if text:
            self._shown.append(text)
            self._on_text(Delta(text=text))
