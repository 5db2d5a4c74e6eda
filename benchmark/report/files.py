"""Writes a folder's report into it, as JSON and as one web page that needs no network."""

import base64
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2

from recipe_engine.benchmark.records import Conversation
from recipe_engine.benchmark.report import differences, phrases, plots
from recipe_engine.benchmark.report.build import build_report, error_of, in_order
from recipe_engine.benchmark.report.metrics import grouped
from recipe_engine.benchmark.report.schema import Report
from recipe_engine.benchmark.results import read_results, replace_file

JSON_REPORT = "report.json"
HTML_REPORT = "report.html"

_TEMPLATES = Path(__file__).with_name("templates")
_LEFT_OUT = {"prompt", "usage", "answer", "statuses", "candidates"}


def write_report(folder: Path) -> Report:
    results = read_results(folder)
    report = build_report(results)
    replace_file(folder / JSON_REPORT, report.model_dump_json(indent=1) + "\n")
    replace_file(folder / HTML_REPORT, _as_html(report, results.conversations))
    return report


def _as_html(report: Report, conversations: Sequence[Conversation]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"say": phrases, "plots": plots}
    script = (_TEMPLATES / "transcripts.js").read_text(encoding="utf-8")
    pairs = grouped(report.differences, lambda each: each.pair)
    return environment.get_template("report.html").render(
        report=report,
        comparisons=list(pairs.values()),
        enough=differences.ENOUGH,
        resamples=differences.RESAMPLES,
        style=(_TEMPLATES / "report.css").read_text(encoding="utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        transcripts=_transcripts(conversations),
    )


def _transcripts(conversations: Sequence[Conversation]) -> str:
    """Writes the conversations as JSON without `<`, so that nothing can end a script element."""
    # Contexts, prompts and shards recur in every run, so each text is stored once.
    texts: dict[str, int] = {}

    def stored(text: str) -> int:
        return texts.setdefault(text, len(texts))

    def transcript(conversation: Conversation) -> dict[str, Any]:
        error = error_of(conversation)
        return {
            **conversation.trial._asdict(),
            "score": None if error else conversation.score,
            "error": error and f"{error.code}: {error.message}",
            "stopped_early": conversation.stopped_early,
            "logged_score": conversation.logged_score,
            "disagrees": bool(conversation.rescored_by),
            "estimated": conversation.tokens_estimated,
            "context": stored(conversation.context),
            "turns": [
                {
                    **turn.model_dump(exclude=_LEFT_OUT, exclude_defaults=True),
                    "user": stored(turn.user),
                    "reply": stored(turn.reply),
                    "prompt": [[each.role, stored(each.content)] for each in turn.prompt or ()],
                    "tokens": [turn.usage.input_tokens, turn.usage.output_tokens],
                    # A recipe's draft is the whole reply, and is not shown twice.
                    **({} if turn.answer is None or turn.statuses else {"answer": turn.answer}),
                    "candidates": [[stored(each.reply), each.chosen] for each in turn.candidates],
                }
                for turn in conversation.turns
            ],
        }

    data = {"conversations": list(map(transcript, in_order(conversations))), "texts": list(texts)}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
