"""Shows a run as it goes, and hands its draft over at the end."""

import signal
import sys

import typer

from recipe_engine.cli import findings, output, views
from recipe_engine.cli.saving import Target
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.providers.call import Delta, Reset
from recipe_engine.runs.records import Event, Run


class Delivery:
    """Delivers a draft, live only on a terminal, as a pipe cannot give back reasoning."""

    def __init__(
        self, target: Target | None, as_json: bool, strict: bool, by_sentence: bool = False
    ) -> None:
        self._by_sentence = by_sentence
        self._target = target
        self._as_json = as_json
        self._strict = strict
        self._live = sys.stdout.isatty() and not (as_json or target)
        self._warned = 0
        self._ended: Run | None = None

    def __enter__(self) -> None:
        self._on_terminate = signal.signal(signal.SIGTERM, signal.default_int_handler)

    def __exit__(self, fault: type[BaseException] | None, *_: object) -> None:
        """Hand over the text so far, even after Ctrl-C."""
        signal.signal(signal.SIGTERM, self._on_terminate)
        if self._ended and (code := self._hand_over(self._ended)) and fault is None:
            raise typer.Exit(code)

    def on_event(self, event: Event) -> None:
        if isinstance(event, Run) and event.status == "running":
            output.warn(event.warnings)
            self._warned = len(event.warnings)
            output.tell(f"Writing {event.id} with {event.model}…")
        elif isinstance(event, Run):
            self._ended = event
        elif self._live and isinstance(event, Delta):
            output.write(event.text, sys.stdout)
        elif self._live and isinstance(event, Reset):
            output.tell("\n[The text above is dropped, and the draft starts again.]")

    def _hand_over(self, run: Run) -> int:
        """Save or print the draft. A failed one is printed, as the file may hold a good one."""
        saved = run.status == "succeeded" and self._target and _save(run.output, self._target)
        if self._as_json:
            output.json_result(run)
        elif run.output and not saved:
            output.result("" if self._live else run.output)
        output.warn(run.warnings[self._warned :])
        found = () if self._as_json else findings.lines(run.findings, run.output)
        for line in (*found, *views.note_lines(run), views.run_line(run)):
            output.tell(line)
        if self._by_sentence and not self._as_json:
            output.tell("\n" + "\n".join(findings.sentence_lines(run.findings, run.output)))
        if run.error:
            output.tell(f"Error ({run.error.code}): {run.error.message}")
        if not (saved if self._target else run.status == "succeeded"):
            return 1
        return findings.strict_exit_code(run.findings, run.judge) if self._strict else 0


def _save(text: str, target: Target) -> bool:
    try:
        target.save(text)
    except RecipeEngineError as error:
        output.tell(f"Error: {error} The draft is printed.")
        return False
    output.tell(f"Wrote {target.file}.")
    return True
