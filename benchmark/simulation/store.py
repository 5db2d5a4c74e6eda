"""Keeps a benchmark's conversations and calls, so that a resumed one repeats none."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable
from typing import Self

from pydantic import BaseModel

from recipe_engine.benchmark.records import Conversation, Trial
from recipe_engine.providers.call import Reply, Usage
from recipe_engine.providers.failures import BadReplyError, CutOffError, ModelRefusedError

# In place of a request's hash: the call was paid for, and is in no conversation's usage.
LOST = "lost"
_ENDINGS = {"output_cut_off": CutOffError, "model_refused": ModelRefusedError}


class SavedReply(BaseModel):
    text: str
    usage: Usage
    # The code of an ending that is the model's own doing, such as output_cut_off.
    ending: str | None = None

    @classmethod
    def of(cls, reply: Reply) -> Self:
        return cls(text=reply.text, usage=reply.usage, ending=reply.error and reply.error.code)

    def reply(self) -> Reply:
        error = _ENDINGS.get(self.ending, BadReplyError)(self.ending, "") if self.ending else None
        return Reply(self.text, self.usage, error)


class SavedCall(BaseModel):
    trial: Trial
    # A hash of the request. Empty for a reply that was of no use, and only cost money.
    request: str
    call: SavedReply


class BenchmarkStore(ABC):
    """A command keeps a benchmark in the user's folder, and a server keeps it in the database."""

    def __init__(self, unfinished_calls: Iterable[SavedCall]) -> None:
        self._earlier: defaultdict[tuple[Trial, str], list[SavedReply]] = defaultdict(list)
        for each in unfinished_calls:
            self._earlier[each.trial, each.request].append(each.call)

    def replay(self, trial: Trial, request: str) -> Reply | None:
        """Give a saved reply only to the conversation that got it, so runs stay independent."""
        saved = self._earlier.get((trial, request))
        return saved.pop(0).reply() if saved else None

    @abstractmethod
    def is_done(self, trial: Trial) -> bool: ...

    @abstractmethod
    async def add_call(self, model: str, call: SavedCall) -> None: ...

    @abstractmethod
    async def add_conversation(self, conversation: Conversation) -> None: ...
