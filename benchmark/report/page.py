"""The report as one web page that needs no network."""

from collections.abc import Sequence
from html import escape

from recipe_engine.benchmark.records import Conversation
from recipe_engine.benchmark.report.schema import Report
from recipe_engine.benchmark.report.terminal import as_text


def as_html(report: Report, conversations: Sequence[Conversation]) -> str:
    return f'<!doctype html><meta charset="utf-8"><pre>{escape(as_text(report))}</pre>'
