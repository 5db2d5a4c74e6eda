"""Finds faults in a reply that the server itself called a success."""

import re

from recipe_engine.checks.json_validation import json_fault
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.tokens import estimate_tokens, fewest_tokens
from recipe_engine.providers.call import Call, Reply
from recipe_engine.providers.failures import BadReplyError

_CODE_FENCE = re.compile(r"```[\w-]*\s*(.*)```", re.DOTALL)
# No server cuts a prompt to less. A smaller count leaves out cached tokens, or is made up.
_SHORTEST_CUT_PROMPT = 500


def check_prompt_was_read(call: Call, reply: Reply) -> None:
    """Tell by the count of tokens if the prompt was cut, as Ollama does without an error."""
    counted = reply.prompt_tokens
    estimated = estimate_tokens(call.text)
    if not counted or estimated < 2 * _SHORTEST_CUT_PROMPT or counted > 0.7 * estimated:
        return
    sizes = f"read {counted:,} tokens of a prompt of about {estimated:,}"
    cure = "Raise its context size (for Ollama, OLLAMA_CONTEXT_LENGTH), or use fewer sources."
    if _SHORTEST_CUT_PROMPT <= counted < fewest_tokens(call.text):
        message = f"The server cut the prompt: it {sizes}. {cure}"
        reply.error = RecipeEngineError("prompt_cut", message)
    elif counted < 0.55 * estimated:
        reply.warnings.append(f"The server may have cut the prompt: it {sizes}. {cure}")


def unfenced(text: str) -> str:
    fenced = _CODE_FENCE.fullmatch(text.strip())
    return (fenced[1] if fenced else text).strip()


def check_json(call: Call, reply: Reply) -> None:
    """Leave the bare JSON as the reply's text, or else give the reply an error."""
    text = unfenced(reply.text)
    if fault := json_fault(text, call.json_schema):
        message = f"The reply {fault.predicate}. Try again, or use a stronger model."
        reply.error = BadReplyError("invalid_output", message)
    else:
        reply.text = text
