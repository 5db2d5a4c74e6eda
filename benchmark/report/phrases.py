"""Words figures and names for people, the same in the terminal and on the page."""

import unicodedata
from collections.abc import Sequence
from statistics import fmean

from recipe_engine.benchmark.records import ONE_TURN_CONDITIONS, RULES, Condition, Method
from recipe_engine.benchmark.report.schema import (
    Figures,
    Loss,
    PairedEstimate,
    RecipeFigures,
    RequirementFigures,
    TotalCost,
)
from recipe_engine.common.text import counted

UNKNOWN = "-"
LONGEST_NAME = 80

PLAIN_NAMES: dict[Condition, str] = {
    "full": "the original instruction",
    "concat": "one message that lists every fact",
    "sharded": "a chat that gives one fact a turn",
    "recap": "a chat that ends with a recap",
    "snowball": "a chat that restates every fact each turn",
    "recipe": "a recipe",
    "revise": "a recipe revised one fact a turn",
    "revise-draft": "a recipe whose draft is revised one fact a turn",
    "recipe-candidates": "a recipe that keeps the best of several drafts",
    "recipe-repair": "a recipe that repairs what its checks fail",
}


def printable(text: str, longest: int = LONGEST_NAME) -> str:
    """Puts text on one line, with nothing that could steer a terminal or reorder other text."""
    shown = "".join(
        ascii(char)[1:-1] if unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") else char
        for char in text
    )
    # The middle goes, as models' names often differ only at the end.
    half = (longest - 1) // 2
    return shown if len(shown) <= longest else f"{shown[:half]}…{shown[-half:]}"


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def figure(value: float | None, digits: int = 2) -> str:
    return UNKNOWN if value is None else f"{value:z,.{digits}f}"


def signed(value: float, digits: int = 1) -> str:
    return f"{value:+,.{digits}f}" if round(value, digits) else figure(0, digits)


def share(value: float | None) -> str:
    return UNKNOWN if value is None else f"{value:.0%}"


def dollars(value: float | None) -> str:
    if value is None:
        return UNKNOWN
    if 0 < value < 0.00001:
        return "<$0.00001"
    return f"${value:,.{5 if 0 < value < 0.1 else 2}f}"


def tokens(value: float | None, estimated: bool) -> str:
    return ("~" if estimated and value is not None else "") + figure(value, 0)


def unreliability(figures: Figures) -> str:
    return figure(figures.unreliability if figures.most_runs > 1 else None)


def interval(estimate: PairedEstimate, digits: int = 1) -> str:
    if estimate.low is None or estimate.high is None:
        return "too few to tell" if estimate.no_interval == "too_few" else "same on each"
    return f"{signed(estimate.low, digits)} to {signed(estimate.high, digits)}"


def lost_share(loss: Loss) -> str:
    """Gives the share of drafts that lose a requirement, never rounded to none or to all."""
    percent = round(100 * loss.lost / loss.conversations)
    return f"{min(max(percent, 1), 99) if 0 < loss.lost < loss.conversations else percent}%"


def turn_given(requirement: RequirementFigures) -> str:
    """Gives the turn at which chats say a requirement: a mean, if a model chooses the order."""
    turns = [
        each.turn
        for each in requirement.conditions
        if each.turn and each.condition not in ONE_TURN_CONDITIONS
    ]
    return f"{round(fmean(turns), 1):g}" if turns else UNKNOWN


def baselines(recipe: RecipeFigures) -> str:
    empty = f"An empty draft would score {figure(recipe.empty_draft_score, 0)}"
    if recipe.copied_source_score is None:
        return f"{empty}."
    return f"{empty}, and a copy of the source {figure(recipe.copied_source_score, 0)}."


def simulator(method: Method) -> str:
    if method.origin != "simulated":
        scores = "the logs' own" if method.origin == "logged" else "our evaluators'"
        return f"No simulator ran here: the conversations are imported, with {scores} scores."
    if method.simulator == RULES:
        return "Simulator: rules, which say the shards verbatim and in order."
    return f"Simulator: the model {printable(method.simulator)}."


def spending(spent: TotalCost) -> str:
    """Says what the calls cost, as far as that is known."""
    parts = []
    if spent.assistant_usd is not None:
        parts.append(f"The assistant's calls cost {dollars(spent.assistant_usd)} in all.")
    helpers = "The helper models (simulator, classifier, extractor, judge)"
    if spent.helpers_usd is not None and (spent.helpers_usd or spent.helper_tokens):
        parts.append(f"{helpers} cost {dollars(spent.helpers_usd)}, counted apart.")
    elif spent.helper_tokens:
        parts.append(
            f"{helpers} used {counted(spent.helper_tokens, 'token')}, at an unknown price."
        )
    return " ".join(parts)
