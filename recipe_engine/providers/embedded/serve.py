"""Runs llama.cpp's server as the embedded model's process, until its standard input closes.

It reads one line of JSON, its settings, and answers with one: {"url": …} or {"error": …}.
"""

import json
import os
import sys
import threading
from typing import Any

from recipe_engine.providers.embedded.catalog import EmbeddedModel
from recipe_engine.providers.embedded.native import load_if_built

# Small models can repeat themselves without end.
DEFAULT_OUTPUT_TOKENS = 2048
# At llama.cpp's 0.8, the built-in models ramble.
BUILT_IN_TEMPERATURE = 0.2
# Keeps the prompts that were read lately, for calls that begin alike, such as a benchmark's.
_CACHE_MB_FOR_A_FURTHER_SLOT = 256


def main() -> None:
    settings = json.loads(sys.stdin.readline())
    threading.Thread(target=_leave_with_the_parent, daemon=True).start()
    # Whatever the libraries print must not be taken for the answer.
    answer = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    try:
        server = _start(settings)
    except Exception as error:
        print(json.dumps({"error": str(error).strip().partition("\n")[0]}), file=answer, flush=True)
        os._exit(1)
    print(json.dumps({"url": server.listening_address}), file=answer, flush=True)
    threading.Event().wait()


def _start(settings: dict[str, Any]) -> Any:
    # Threads that spin for long while they wait starve the judge, and each other.
    os.environ.setdefault("GOMP_SPINCOUNT", "20000")
    load_if_built()
    import xllamacpp

    from recipe_engine.providers.embedded.download import gguf_file

    model = EmbeddedModel(settings["location"])
    options = xllamacpp.CommonParams()
    options.model.path = str(gguf_file(model))
    if model.is_built_in:
        options.sampling.temp = BUILT_IN_TEMPERATURE
        # On a processor, reasoning would take many minutes.
        options.default_template_kwargs = {"enable_thinking": "false"}
    options.hostnames = ["127.0.0.1"]
    options.port = 0
    options.api_keys = [settings["key"]]
    options.n_parallel = settings["slots"]
    options.n_ctx = settings["context_tokens"] * settings["slots"]
    options.kv_unified = False
    options.n_predict = DEFAULT_OUTPUT_TOKENS
    options.ctx_shift = False  # It would drop the start of the prompt to make room.
    options.cache_ram_mib = _CACHE_MB_FOR_A_FURTHER_SLOT * (settings["slots"] - 1)
    options.ui = options.endpoint_slots = False
    options.verbosity = 0
    return xllamacpp.Server(options)


def _leave_with_the_parent() -> None:
    sys.stdin.read()
    os._exit(0)


if __name__ == "__main__":
    main()
