"""Works out a request's prompt, warnings and likely cost, before anything is stored or paid for."""

import secrets
from datetime import UTC, datetime

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.settings import Settings
from recipe_engine.providers.choice import Choice, choose_model
from recipe_engine.runs.prompt import compose
from recipe_engine.runs.records import Prompt, Run, RunSource, RunStatus
from recipe_engine.runs.request import RunRequest

# For the likely cost, unless the recipe's own limit is lower.
USUAL_REPLY_TOKENS = 1000


def preview(request: RunRequest, settings: Settings) -> Prompt:
    """Give the prompt that a run would send. What would stop the run is only a warning here."""
    try:
        choice = choose_model(request.model, settings)
    except RecipeEngineError as error:
        prompt, warnings = compose(request), [error.message]
    else:
        prompt = _priced_prompt(request, choice)
        warnings = choice.warnings_about(prompt.messages)
        if fault := choice.size_fault(prompt.estimated_tokens):
            warnings.append(fault.message)
    return prompt.model_copy(update={"warnings": (*prompt.warnings, *warnings)})


def plan_run(request: RunRequest, choice: Choice, status: RunStatus) -> Run:
    """Make the run that will be stored, or refuse a prompt that is too long for the model."""
    prompt = _priced_prompt(request, choice)
    if fault := choice.size_fault(prompt.estimated_tokens):
        raise fault
    return Run(
        id=f"run_{secrets.token_hex(8)}",
        status=status,
        warnings=(*prompt.warnings, *choice.warnings_about(prompt.messages)),
        inputs=request.rendered.inputs,
        sources=tuple(
            RunSource(id=source.id, name=source.name, slot=slot) for slot, source in request.sources
        ),
        notes=request.notes,
        draft=request.draft,
        recipe_id=request.recipe.id,
        recipe_version=request.recipe.version,
        model=choice.name,
        provider=choice.provider_name,
        parent_id=request.parent_id,
        created_at=datetime.now(UTC),
        prompt=prompt,
    )


def _priced_prompt(request: RunRequest, choice: Choice) -> Prompt:
    prompt = compose(request)
    reply = min(request.call(prompt).max_output_tokens or USUAL_REPLY_TOKENS, USUAL_REPLY_TOKENS)
    cost = choice.price(prompt.estimated_tokens, reply)
    facts = {"model": choice.name or None, "provider": choice.provider_name}
    return prompt.model_copy(update={**facts, "estimated_cost_usd": cost})
