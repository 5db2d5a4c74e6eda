"""Gives the checks a request's sources, inputs and notes to hold a text against."""

import re
from collections.abc import Iterator

from recipe_engine.checks.assessment import FACT_CHECKS
from recipe_engine.checks.case import Case
from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.document.mapped import normalised, unchanged
from recipe_engine.checks.lexicon.scripts import language_of
from recipe_engine.library.check_specs import templates_in
from recipe_engine.library.schema import Recipe, Requirement, content_hash
from recipe_engine.runs.request import RunRequest
from recipe_engine.runs.wording import wording_for

_FACTS = Requirement.model_construct(
    text="Take every claim, quote, number and name from the sources.",
    check=[{name: True} for name in (*FACT_CHECKS, "claims")],
)
ANY_TEXT = Recipe.model_construct(id="", version="", instructions="", requirements=(_FACTS,))


def case_of(request: RunRequest, text: str) -> Case:
    stated = dict(_inputs(request, are_evidence=True))
    corpus = Corpus(request.evidence, stated, request.earliest_publication)
    said = dict(_inputs(request, are_evidence=False))
    said |= {f"Note {number}": note.text for number, note in enumerate(request.notes, 1)}
    notes = Corpus([], said, withholds=False) if said else None
    recipe = request.recipe
    # Unrendered, so that no input can excuse a sentence from being judged.
    own_words = "\n".join([recipe.instructions, *(each.text for each in recipe.requirements)])
    own_words = normalised(unchanged(own_words)).text
    return Case(Draft(text), corpus, recipe.house_style, notes, own_words)


def own_text_recipe(text: str) -> Recipe:
    """Give the recipe of a story that someone wrote without one. No other id begins with _."""
    language = language_of(text)
    instructions = wording_for(language).own_text
    recipe = ANY_TEXT.model_copy(
        update={"id": "_own-text", "language": language, "instructions": instructions}
    )
    return recipe.model_copy(update={"version": content_hash(recipe)})


def _inputs(request: RunRequest, *, are_evidence: bool) -> Iterator[tuple[str, str]]:
    # An input that sets a check is no fact: a limit of 150 words must not excuse 150 deaths.
    templates = " ".join(
        template
        for requirement in request.recipe.requirements
        for check in requirement.check
        for name, argument in check.items()
        if name not in ("mentions_any", "mentions_all", "pattern")
        for template in templates_in(name, argument)
    )
    settings = set() if are_evidence else set(re.findall(r"\w+", templates))
    for name, value in request.rendered.inputs.items():
        is_wanted = request.recipe.inputs[name].evidence == are_evidence and name not in settings
        if is_wanted and value is not None and not isinstance(value, bool):
            yield f"Input: {name}", "\n\n".join(value) if isinstance(value, list) else str(value)
