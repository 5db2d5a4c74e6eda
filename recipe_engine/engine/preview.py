"""The prompt of an order, with the warnings that need no call."""

from recipe_engine.engine.order import Order
from recipe_engine.errors import RecipeEngineError
from recipe_engine.models.choice import choose_model
from recipe_engine.prompt import Prompt
from recipe_engine.settings import Settings


def preview(order: Order, settings: Settings) -> Prompt:
    """What would stop a run is only a warning here: the prompt is worth seeing all the same."""
    prompt = order.prompt()
    try:
        choice = choose_model(order.model, settings)
    except RecipeEngineError as error:
        warnings = [error.message]
    else:
        warnings = choice.warnings_about(prompt)
        if fault := choice.size_fault(prompt.estimated_tokens):
            warnings.append(fault.message)
    return prompt.model_copy(update={"warnings": (*prompt.warnings, *warnings)})
