"""Turn a model's stream of text into the draft, without the reasoning that may come first."""

from typing import Literal

from recipe_engine.common.text import mended
from recipe_engine.providers.call import Delta, OnText, Reset

OPENING = "<think>"
CLOSING = "</think>"


class DraftText:
    """Strips reasoning. Some servers send only the closing tag, so text may be taken back.

    That tag is taken for a quotation if the prompt holds it, or if an opening tag came in mid-text.
    """

    def __init__(self, on_text: OnText, *, prompt_holds_tag: bool) -> None:
        self.was_shown = False
        self._on_text = on_text
        self._watch_for_closing = not prompt_holds_tag
        self._state: Literal["start", "reasoning", "draft"] = "start"
        self._parts: list[str] = []
        self._held = ""
        self._tail = ""

    def __str__(self) -> str:
        return "".join(self._parts)

    def add(self, piece: str) -> None:
        piece, self._held = self._held + piece, ""
        if self._state == "start":
            piece = piece.lstrip()
            if piece.startswith(OPENING):
                self._state, self._watch_for_closing = "reasoning", True
            elif OPENING.startswith(piece):
                self._held = piece
                return
            else:
                self._state = "draft"
        if self._watch_for_closing:
            before, found, rest = (self._tail + piece).partition(CLOSING)
            self._tail = (self._tail + piece)[1 - len(CLOSING) :]
            if self._state == "draft" and OPENING in before:
                self._watch_for_closing = False
            elif found:
                self._start_again()
                piece = rest
        if self._state == "draft":
            if "\ud800" <= piece[-1:] <= "\udbff":  # The first half of a character.
                piece, self._held = piece[:-1], piece[-1]
            self._show(piece)

    def end(self) -> None:
        self._show(self._held)
        self._held = ""

    def _start_again(self) -> None:
        if self._parts:
            self._on_text(Reset())
        self._state, self._watch_for_closing, self._parts = "draft", False, []

    def _show(self, piece: str) -> None:
        if text := mended(piece if self._parts else piece.lstrip()):
            self._parts.append(text)
            self.was_shown = True
            self._on_text(Delta(text=text))
