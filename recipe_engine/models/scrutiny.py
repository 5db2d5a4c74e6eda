"""Faults in a reply that the server itself called a success."""

import json
import re
from typing import Any

from recipe_engine.models.call import Call, Reply
from recipe_engine.run import RunError
from recipe_engine.tokens import estimate_tokens, fewest_tokens

_CODE_FENCE = re.compile(r"```[\w-]*\s*(.*)```", re.DOTALL)
# No server cuts a prompt to less. A smaller count leaves out cached tokens, or is made up.
_SHORTEST_CUT_PROMPT = 500


def check_prompt_was_read(call: Call, reply: Reply) -> None:
    """Ollama cuts a long prompt without an error. Only its count of tokens shows it."""
    counted = reply.usage.input_tokens
    estimated = estimate_tokens(call.text)
    if not counted or estimated < 2 * _SHORTEST_CUT_PROMPT or counted > 0.7 * estimated:
        return
    sizes = f"read {counted:,} tokens of a prompt of about {estimated:,}"
    cure = "Raise its context size (for Ollama, OLLAMA_CONTEXT_LENGTH), or use fewer sources."
    if _SHORTEST_CUT_PROMPT <= counted < fewest_tokens(call.text):
        message = f"The server cut the prompt: it {sizes}. {cure}"
        reply.error = RunError(code="prompt_cut", message=message)
    elif counted < 0.55 * estimated:
        reply.warnings.append(f"The server may have cut the prompt: it {sizes}. {cure}")


def check_json(call: Call, reply: Reply) -> None:
    """Leaves the bare JSON as the text, or an error."""
    text = reply.text.strip()
    if fenced := _CODE_FENCE.fullmatch(text):
        text = fenced[1].strip()
    try:
        value = json.loads(text, parse_constant=_not_json)
        fault = _schema_fault(value, call.json_schema) if call.json_schema else None
    except (ValueError, RecursionError) as error:
        fault = f"is not JSON ({error})"
    if fault:
        message = f"The reply {fault}. Try again, or use a stronger model."
        reply.error = RunError(code="invalid_output", message=message)
    else:
        reply.text = text


def _not_json(constant: str) -> None:
    raise ValueError(f"it holds {constant}")


def _schema_fault(value: object, schema: dict[str, Any]) -> str | None:
    import jsonschema  # Slow to import, and few recipes need it.
    import referencing.exceptions

    # With an empty registry, a $ref is never fetched.
    validator = jsonschema.Draft202012Validator(schema, registry=referencing.Registry())
    try:
        error = jsonschema.exceptions.best_match(validator.iter_errors(value))
    except referencing.exceptions.Unresolvable as missing:
        return f"cannot be checked, as the schema refers to {missing.ref}, which it does not hold"
    return error and f"does not follow the schema at {error.json_path}: {error.message[:200]}"
