"""A house style dictionary, whatever file it came from."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from recipe_engine.common.yaml.problems import Problem


class Rule(BaseModel):
    """Runs store their rules, so a change here must keep old ones readable."""

    model_config = ConfigDict(frozen=True)

    # phrase: found as `avoids` finds it. literal: just as typed.
    # spelling: with Latin letters and digits in any case and width. pattern: as JavaScript does.
    kind: Literal["phrase", "literal", "spelling", "pattern"] = "phrase"
    avoid: str
    # For a pattern, it may hold $1. None where the dictionary offers nothing instead.
    use: str | None = None
    note: str = ""
    whole_word: bool = False
    # The pattern's group that, if it holds any text, excuses the match.
    unless_group: int | None = None


class HouseStyle(BaseModel):
    """The rules that could be read, and what was wrong with the rest."""

    model_config = ConfigDict(frozen=True)

    rules: tuple[Rule, ...] = ()
    problems: tuple[Problem, ...] = ()
