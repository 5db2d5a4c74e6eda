"""Words the requirements for the model, which must be told all that it is checked on."""

from recipe_engine.checks.style.rules import Rule
from recipe_engine.runs.request import RunRequest
from recipe_engine.runs.wording import wording_for

# A newsroom's whole dictionary would crowd out the sources.
MOST_STYLE_RULES = 200


def stated_requirements(request: RunRequest) -> list[str]:
    """Give each requirement's sentence. The first that checks `style` also lists the dictionary."""
    requirements = request.rendered.requirements
    texts = [each.text for each in requirements]
    styled = (n for n, each in enumerate(requirements) if any("style" in c for c in each.check))
    if (place := next(styled, None)) is not None and (rules := _style_rules(request)):
        words = wording_for(request.recipe.language)
        entries = (f"{_avoided(each)} → {each.use or words.style_avoid}" for each in rules)
        texts[place] += f"\n  {words.style}\n  " + "\n  ".join(entries)
    return texts


def _style_rules(request: RunRequest) -> list[Rule]:
    """Of a long dictionary, those whose words are in the material come first."""
    rules = list(request.recipe.house_style.rules if request.recipe.house_style else ())
    if len(rules) > MOST_STYLE_RULES:
        material = "\n".join([request.draft or "", *(each.text for each in request.evidence)])
        text = material[:200_000].casefold()
        rules.sort(key=lambda r: not any(w and w.casefold() in text for w in (r.avoid, r.use)))
    return rules[:MOST_STYLE_RULES]


def _avoided(rule: Rule) -> str:
    return f"/{rule.avoid}/" if rule.kind == "pattern" else rule.avoid
