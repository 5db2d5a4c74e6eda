"""Works out a request's prompt, warnings and likely cost, before anything is stored or paid for."""

import secrets
from datetime import UTC, datetime

from recipe_engine.common.errors import InvalidInputError, RecipeEngineError
from recipe_engine.common.settings import Settings
from recipe_engine.common.tokens import estimate_tokens
from recipe_engine.judges.choice import JudgeChoice, is_a_model, judge_name
from recipe_engine.judges.model.prompt import likely_tokens
from recipe_engine.library.bounds import impossible_bounds
from recipe_engine.providers.choice import Choice, choose_model
from recipe_engine.runs.prompt import compose
from recipe_engine.runs.records import Prompt, Run, RunStatus
from recipe_engine.runs.request import RunRequest
from recipe_engine.stories.records import new_story_id

# For the likely cost, unless the recipe's own limit is lower.
USUAL_REPLY_TOKENS = 1000


def preview(request: RunRequest, settings: Settings) -> Prompt:
    """Give the prompt that a run would send. What would stop the run is only a warning here."""
    try:
        choice = choose_model(request.model, settings)
        judge = _likely_judge(request, choice, settings)
    except RecipeEngineError as error:
        prompt, warnings = compose(request), [error.message]
    else:
        prompt = _priced_prompt(request, choice, judge)
        warnings = choice.warnings_about(prompt.messages)
        if fault := choice.size_fault(prompt.estimated_tokens):
            warnings.append(fault.message)
    return prompt.model_copy(update={"warnings": (*prompt.warnings, *warnings)})


def plan_run(
    request: RunRequest, choice: Choice, judge: JudgeChoice | None, status: RunStatus
) -> Run:
    """Make the run that will be stored, or refuse a prompt that is too long for the model."""
    for _, fault_in_bounds in impossible_bounds(request.rendered.requirements):
        raise InvalidInputError("invalid_input", f"{fault_in_bounds} Change the inputs.")
    judge = judge if request.needs_a_judge else None
    prompt = _priced_prompt(request, choice, judge)
    if fault := choice.size_fault(prompt.estimated_tokens):
        raise fault
    return Run(
        id=f"run_{secrets.token_hex(8)}",
        status=status,
        warnings=(*request.warnings, *prompt.warnings, *choice.warnings_about(prompt.messages)),
        inputs=request.rendered.inputs,
        sources=request.basis.sources,
        notes=request.notes,
        draft=request.draft,
        recipe_id=request.recipe.id,
        recipe_version=request.recipe.version,
        model=choice.name,
        provider=choice.provider_name,
        judge=prompt.judge,
        parent_id=request.parent_id,
        story_id=request.story_id or new_story_id(),
        base_version=request.base_version,
        repair=request.to_repair is not None,
        created_at=datetime.now(UTC),
        prompt=prompt,
    )


def _priced_prompt(request: RunRequest, choice: Choice, judge: JudgeChoice | None) -> Prompt:
    prompt = compose(request)
    reply = min(request.call(prompt).max_output_tokens or USUAL_REPLY_TOKENS, USUAL_REPLY_TOKENS)
    cost = choice.price(prompt.estimated_tokens, reply)
    facts: dict[str, object] = {"model": choice.name or None, "provider": choice.provider_name}
    if judge:
        if judge.provider_name not in (None, "embedded", choice.provider_name):
            warning = f"The judge, {judge.name}, is sent the sources at {judge.provider_name}."
            facts["warnings"] = (*prompt.warnings, warning)
        judging = judge.model.price(*judging_tokens(request, reply)) if judge.model else 0.0
        cost = None if cost is None or judging is None else cost + judging
        facts |= {
            "judge": judge.name or None,
            "judge_provider": judge.provider_name,
            "estimated_judge_cost_usd": judging,
        }
    return prompt.model_copy(update={**facts, "estimated_cost_usd": cost})


def judging_tokens(request: RunRequest, draft_tokens: int) -> tuple[int, int]:
    """Estimate the input and the output of a judge's call."""
    return likely_tokens(sum(estimate_tokens(s.text) for s in request.evidence), draft_tokens)


def _likely_judge(request: RunRequest, choice: Choice, settings: Settings) -> JudgeChoice | None:
    if not request.needs_a_judge:
        return None
    if not (choice.name or request.judge or settings.judge):
        return JudgeChoice("", choice)  # Only the provider can tell its sole model's name.
    name = judge_name(request.judge, settings, choice.name)
    if not is_a_model(name):
        return JudgeChoice(name)
    model = choose_model(name, settings)
    return JudgeChoice(model.name, model)
