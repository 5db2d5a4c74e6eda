"""A stretch of the sources that may not be used, and why."""

from typing import Literal, NamedTuple


class Stretch(NamedTuple):
    start: int
    end: int
    reason: Literal["off_record", "embargoed", "corrected", "replaced"]
    # The end of an embargo, or the right figure, as the source words it.
    detail: str = ""

    @property
    def message(self) -> str:
        if self.reason == "off_record":
            return "The source has this only off the record."
        if self.reason == "embargoed":
            return f"This is embargoed{f' until {self.detail}' if self.detail else ''}."
        if self.reason == "replaced":
            return "The editor's word replaces this figure."
        if self.detail:
            return f"The speaker corrected this to “{self.detail}”."
        return "The speaker or the source later corrected this, or took it back."
