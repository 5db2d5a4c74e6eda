"""A figure in a text, and the things that it can mean."""

from decimal import Decimal
from typing import Literal, NamedTuple

Hedge = Literal["about", "nearly", "under", "over"]


class Unit(NamedTuple):
    # From the general to the particular, as in `money/dollar/AU`.
    kind: str
    # In the base unit of its kind.
    size: Decimal = Decimal(1)

    @property
    def is_unlisted(self) -> bool:
        return self.kind.startswith("unlisted")

    def is_like(self, other: "Unit") -> bool:
        return self.kind.startswith(other.kind) or other.kind.startswith(self.kind)


class Amount(NamedTuple):
    number: Decimal
    unit: Unit

    @property
    def value(self) -> Decimal:
        return self.number * self.unit.size


class Moment(NamedTuple):
    """The parts of a date or a time that a text states."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    # Monday is 0.
    weekday: int | None = None
    # Since midnight.
    seconds: int | None = None
    # Its first year.
    decade: int | None = None


# A str is a code or a phone number, without its separators.
Reading = Amount | Moment | str


class Figure(NamedTuple):
    start: int
    end: int
    # 5m is a length or five million, and 14日 a date or a fortnight. Any reading may bear it out.
    readings: tuple[Reading, ...]
    # Its first numeral, as spelt.
    numeral: str = ""
    hedge: Hedge | None = None
    # -1 or 1 where a sign is written. The readings have none.
    sign: int = 0
    # With no unit and no noun, so that its neighbours or a table's header may supply one.
    is_bare: bool = False
    # Too often no figure at all, like "one" or 十分. It is evidence, but is not judged.
    is_doubtful: bool = False
    # What its table multiplies it by. The readings already have it.
    scale: int = 1

    @property
    def amounts(self) -> list[Amount]:
        return [each for each in self.readings if isinstance(each, Amount)]

    @property
    def year(self) -> int | None:
        """Give the year of what is plainly a date. 30年 may as well be a length of time."""
        first = self.readings[0]
        is_sure = len(self.numeral) == 4 or not self.amounts
        return first.year if isinstance(first, Moment) and is_sure else None

    @property
    def moments(self) -> list[Moment]:
        return [each for each in self.readings if isinstance(each, Moment)]
