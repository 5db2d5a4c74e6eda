"""Starts the servers that are measured, each as its users would."""

import json
import os
import re
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

# LiteLLM does not start without one. The others ignore it.
KEY = f"sk-{secrets.token_hex(32)}"
MODEL = "brief"
PLAIN = "instructions: Write a news brief from the source."
CHECKED = f"""{PLAIN}
requirements:
  - text: Quote people word for word.
    check: quotes
  - text: Take every figure from the source.
    check: numbers
"""
_SECONDS_TO_START = 180


class Running(NamedTuple):
    url: str
    pid: int
    folder: Path

    def peak_megabytes(self) -> float:
        # This works only on Linux.
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())
        return int(peak[1]) / 1024 if peak else float("nan")


ENGINE = (sys.executable, "-m", "recipe_engine", "serve")
RELAY = (sys.executable, "-m", "uvicorn", "--factory", f"{__package__}.relay:create_app")


def litellm(program: str) -> tuple[str, ...]:
    return program, "--config", "litellm.json"


@contextmanager
def running(command: Sequence[str], provider_url: str, recipe: str = CHECKED) -> Iterator[Running]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / f"{MODEL}.yaml").write_text(recipe)
        route = {"model": "openai/stand-in", "api_base": provider_url, "api_key": "none"}
        config = {
            "model_list": [{"model_name": MODEL, "litellm_params": route}],
            "general_settings": {"master_key": KEY},
        }
        (folder / "litellm.json").write_text(json.dumps(config))
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        with (folder / "log").open("w") as log:
            process = subprocess.Popen(
                [*command, "--host", "127.0.0.1", "--port", str(port)],
                cwd=folder,
                env=environment(folder, provider_url),
                stdout=log,
                stderr=log,
            )
        try:
            _wait_for(process, port, folder / "log")
            yield Running(f"http://127.0.0.1:{port}", process.pid, folder)
        finally:
            process.kill()
            process.wait()


def environment(folder: Path, provider_url: str) -> dict[str, str]:
    """Make a server's environment, without the user's own provider or database."""
    theirs = ("OPENAI_", "AZURE_", "RECIPE_", "DATABASE_")
    return {name: value for name, value in os.environ.items() if not name.startswith(theirs)} | {
        "OPENAI_BASE_URL": provider_url,
        "OPENAI_API_KEY": "none",
        "RECIPE_MODEL": "stand-in",
        "RECIPE_JUDGE": "none",
        "RECIPE_HOME": str(folder),
        "RECIPE_PATH": str(folder),
        "LITELLM_LOCAL_MODEL_COST_MAP": "True",  # Or it downloads one.
    }


def _wait_for(process: subprocess.Popen[bytes], port: int, log: Path) -> None:
    deadline = time.monotonic() + _SECONDS_TO_START
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise SystemExit(f"{process.args!r} did not start:\n{log.read_text()}")
