"""The prompt of an order, with the warnings that need no call."""

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.settings import Settings
from recipe_engine.providers.call import Usage
from recipe_engine.providers.choice import Choice, choose_model
from recipe_engine.providers.provider import Provider
from recipe_engine.runs.records import Prompt
from recipe_engine.runs.request import RunRequest

# For the likely cost, unless the recipe's own limit is lower.
USUAL_REPLY_TOKENS = 1000


def preview(order: RunRequest, settings: Settings) -> Prompt:
    """What would stop a run is only a warning here: the prompt is worth seeing all the same."""
    try:
        choice = choose_model(order.model, settings)
    except RecipeEngineError as error:
        prompt, warnings = order.prompt(), [error.message]
    else:
        prompt = addressed(order, choice)
        warnings = choice.warnings_about(prompt.messages)
        if fault := choice.size_fault(prompt.estimated_tokens):
            warnings.append(fault.message)
    return prompt.model_copy(update={"warnings": (*prompt.warnings, *warnings)})


def addressed(order: RunRequest, choice: Choice) -> Prompt:
    """The prompt, with where it would go and what one call would be likely to cost."""
    prompt, cost = order.prompt(), None
    if not isinstance(choice.served_by, Provider):
        cost = 0.0
    elif choice.name:
        from recipe_engine.providers.prices import cost_in_usd  # The price list is slow to import.

        reply = min(order.call(prompt).max_output_tokens or USUAL_REPLY_TOKENS, USUAL_REPLY_TOKENS)
        usage = Usage(input_tokens=prompt.estimated_tokens, output_tokens=reply)
        cost = cost_in_usd(choice.served_by, choice.name, usage)
    facts = {"model": choice.name or None, "provider": choice.provider_name}
    return prompt.model_copy(update={**facts, "estimated_cost_usd": cost})
