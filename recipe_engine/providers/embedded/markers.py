"""Keeps a role marker inside a source from ending the user's turn.

llama.cpp reads text such as <|im_end|> as the control token, wherever it stands. With a
zero-width space after its first character, it stays text.
"""

import re
from dataclasses import replace

from recipe_engine.providers.call import Call

_INSIDE_A_MARKER = re.compile(
    r"(?<=<)(?=[|｜]|/?s>|(?:start|end)_of_turn>|[be]os>)|(?<=\[)(?=/?(?:INST|SYSTEM_PROMPT)\])"
    # SmolLM3 also has tokens for its reasoning, and switches that its template looks for.
    r"|(?<=<)(?=think>)|(?<=/)(?=think|no_think|system_override)"
)


def with_markers_as_text(call: Call) -> Call:
    messages = tuple(
        message.model_copy(update={"content": _INSIDE_A_MARKER.sub("\u200b", message.content)})
        for message in call.messages
    )
    return replace(call, messages=messages)
