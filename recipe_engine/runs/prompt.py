"""Joins a recipe, its inputs, sources and notes into one prompt, with no file or call.

What changes least comes first, so that a provider can cache the start of the prompt: the
instructions, then samples, then the other sources, then the editor's draft and notes. The
requirements are the exception: they follow the sources, to be near the reply however long
those are.
"""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal

from recipe_engine.checks.finding import Finding
from recipe_engine.common.material import fence_for, fenced
from recipe_engine.common.messages import in_japanese
from recipe_engine.common.tokens import estimate_tokens
from recipe_engine.library.schema import RecipeFile
from recipe_engine.providers.call import Message
from recipe_engine.runs.records import Prompt
from recipe_engine.runs.request import RunRequest
from recipe_engine.runs.shown_sources import ShownSource, shown_sources
from recipe_engine.runs.stated_requirements import stated_requirements
from recipe_engine.runs.wording import Wording, wording_for
from recipe_engine.stories.basis import FACTS_SLOT

_LONGEST_REMINDER = _LONGEST_QUOTED = 1000
_MOST_FAULTS = 50
_NOT_IN_A_HEADING = re.compile(r'["\x00-\x1f\x85\u2028\u2029]')


def compose(request: RunRequest) -> Prompt:
    recipe, rendered, sources = request.recipe, request.rendered, shown_sources(request)
    notes, draft = [note.text for note in request.notes], request.draft
    words = wording_for(recipe.language)
    faults = "\n".join(_faults(request.to_repair or (), words))
    fence = fence_for([*(each.text for each in sources), *notes, draft or "", faults])
    # A note that states a length is also the requirement that holds its check.
    requirements = [each for each in stated_requirements(request) if each not in notes]
    task = [rendered.instructions]
    if day := request.publication_date:
        task.append(words.publication_date.format(day=day))
    material = list(_sources(recipe, sources, words, fence))
    if sources and draft is None and len(rendered.instructions) <= _LONGEST_REMINDER:
        # Without it, a small model tends to copy the source that it has just read.
        material.append(f"{words.reminder}\n{rendered.instructions}")
    if requirements:
        (material if sources else task).append(_listed(words.requirements, requirements))
    task.extend(_output_format(recipe, words))
    if draft is not None:
        material.append(fenced(words.draft, draft, fence))
    if notes:
        material.append(_listed(words.notes, notes))
    if faults:
        material += [fenced(words.faults, faults, fence), words.repair]
    elif draft is not None:
        material.append(words.update if request.is_update else words.revise)
    elif sources:
        material.append(words.write)
    if sources:
        # Other people's words stay out of the system message.
        task.append(words.sources_are_material.format(fence=fence))
        messages = [_message("system", task), _message("user", material)]
    else:
        messages = [_message("user", task + material)]
    return Prompt(
        messages=tuple(messages),
        estimated_tokens=sum(estimate_tokens(message.content) for message in messages),
        warnings=tuple(
            f"{source.name}: {warning}" for source in sources for warning in source.warnings
        ),
    )


def _output_format(recipe: RecipeFile, words: Wording) -> Iterator[str]:
    if recipe.output.format == "json":
        yield words.json_only
    if recipe.output.json_schema is not None:
        yield f"{words.json_schema}\n{json.dumps(recipe.output.json_schema, ensure_ascii=False)}"


def _sources(
    recipe: RecipeFile, sources: Sequence[ShownSource], words: Wording, fence: str
) -> Iterator[str]:
    for name, slot in sorted(recipe.sources.items(), key=lambda item: item[1].evidence):
        form = words.source if slot.evidence else words.sample
        for source in (each for each in sources if each.slot == name):
            heading = form.format(label=slot.label or name, name=source.name)
            yield fenced(_NOT_IN_A_HEADING.sub(" ", heading), source.text, fence)
    yield from (fenced(words.facts, s.text, fence) for s in sources if s.slot == FACTS_SLOT)


def _faults(findings: Sequence[Finding], words: Wording) -> Iterator[str]:
    # A rule that fails in twenty places need be stated only once.
    faults = dict.fromkeys(_fault(each, words) for each in findings if each.is_open)
    return (f"{number}. {each}" for number, each in enumerate(islice(faults, _MOST_FAULTS), 1))


def _fault(finding: Finding, words: Wording) -> str:
    quoted = f"“{finding.text}” " if 0 < len(finding.text) <= _LONGEST_QUOTED else ""
    fault = quoted + (
        in_japanese(finding.message) if words is wording_for("ja") else finding.message
    )
    # To show withheld words beside their fault would invite the model to keep them.
    if finding.evidence and finding.verdict != "off_record":
        fault += f"\n   {words.fault_passage} {' '.join(finding.evidence.passage.split())}"
    return fault


def _listed(heading: str, items: Sequence[str]) -> str:
    return "\n- ".join([heading, *items])


def _message(role: Literal["system", "user"], parts: Sequence[str]) -> Message:
    return Message(role=role, content="\n\n".join(parts))
