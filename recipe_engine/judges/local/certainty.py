"""Sees a plan told as done, or a guess as a fact. Entailment models take little heed of either."""

import re

from recipe_engine.checks.lexicon.speech import english, japanese

# Case counts, since May is a month and Will a name.
_UNCERTAIN = re.compile(rf"\b{english('claims.uncertain')}\b|{japanese('claims.uncertain')}")
# A headline tells a plan by an infinitive: "Trust to sell depot", "新工場を建設へ".
_KEPT = re.compile(
    rf"\b(?!May\b)(?i:{english('claims.keeps_uncertain')})|{japanese('claims.keeps_uncertain')}"
    rf"|\bto (?!{english('claims.function_words')}\b)[a-z]|へ(?:\s|\Z)"
)


def is_surer(claim: str, passage: str) -> bool:
    return bool(_UNCERTAIN.search(passage)) and not _KEPT.search(claim)
