"""These limits on one source are above what newsrooms bring. docs/sources.md has the main ones."""

from collections import Counter
from typing import NamedTuple

from recipe_engine.common.errors import TooLargeError
from recipe_engine.sources.reader_main import allow
from recipe_engine.sources.refusals import Refusal


class Limit(NamedTuple):
    most: int
    label: str
    seconds_each: float = 0  # What each one that is spent adds to the time limit.

    def check(self, amount: int) -> None:
        if amount > self.most:
            raise self.refusal()

    def refusal(self) -> Refusal:
        return Refusal(
            "source_too_large",
            f"is past the limit of {self.label}. Split it, or keep only the part that you need.",
            TooLargeError,
        )


MAX_FILE_BYTES = 100 * 2**20

FILE_BYTES = Limit(MAX_FILE_BYTES, "100 MB for a file")
UNPACKED_BYTES = Limit(200 * 2**20, "200 MB unpacked")
TAGS = Limit(10_000_000, "10,000,000 XML tags", 5e-5)
HTML_TAGS = Limit(1_000_000, "1,000,000 HTML tags", 1e-4)
CHARACTERS = Limit(20_000_000, "20,000,000 characters", 2e-6)
PAGES = Limit(5_000, "5,000 pages, slides or sheets", 0.1)
CELLS = Limit(5_000_000, "5,000,000 cells", 2e-5)
CUES = Limit(200_000, "200,000 captions")
NESTING = Limit(20, "20 levels of nesting")
MAIL_PARTS = Limit(1_000, "1,000 parts in a mail", 0.1)
MEMORY = Limit(2 * 2**30, "2 GB of memory for reading a file")

MAX_RECORDING_BYTES = 8 * 2**30

READING_SECONDS = 5
SECONDS_PER_BYTE = 3 / 2**20


def too_slow(seconds: float) -> Refusal:
    return Refusal(
        "source_too_large",
        f"is past the limit of {seconds:,.0f} seconds for reading a file of its size. "
        "Save a simpler copy, or keep only the part that you need.",
        TooLargeError,
    )


def check_recording_size(size: int) -> None:
    if size > MAX_RECORDING_BYTES:
        cure = "Save its sound alone, as M4A or MP3."
        reason = f"is past the limit of 8 GB for a recording. {cure}"
        raise Refusal("source_too_large", reason, TooLargeError)


class SourceBudget:
    """Counts what one file has used of each limit. A mail shares it with its attachments."""

    def __init__(self) -> None:
        self._spent: Counter[Limit] = Counter()
        self._earned_seconds = 0.0

    def spend(self, limit: Limit, amount: int) -> None:
        self._spent[limit] += amount
        limit.check(self._spent[limit])
        self._earned_seconds += amount * limit.seconds_each
        if self._earned_seconds >= 1:  # Each call is a message to another process.
            allow(self._earned_seconds)
            self._earned_seconds = 0
