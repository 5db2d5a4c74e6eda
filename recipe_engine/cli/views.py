"""Lays out recipes and runs for people."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from recipe_engine.cli import findings
from recipe_engine.common.tables import text_table

if TYPE_CHECKING:
    from recipe_engine.library.inputs import Input
    from recipe_engine.library.listing import RecipeList
    from recipe_engine.library.schema import Recipe
    from recipe_engine.providers.call import Usage
    from recipe_engine.runs.records import Prompt, Run, RunList


def recipe_list(listing: "RecipeList") -> str:
    working = [(r.id, r.language or "", r.origin, r.title or "") for r in listing.data]
    broken = [(each.id, "", "file", f"BROKEN: {each.file}") for each in listing.broken]
    return text_table([*working, *broken])


def recipe(shown: "Recipe") -> str:
    slots = [
        (name, "required" if slot.required else "optional", slot.label or "")
        for name, slot in shown.sources.items()
    ]
    inputs = [
        (name, " | ".join(spec.choices) or spec.type, _default(spec), spec.label or "")
        for name, spec in shown.inputs.items()
    ]
    requirements = "\n".join(f"  - {each.text}" for each in shown.requirements)
    heading = (shown.title, f"{shown.id}, version {shown.version}", shown.description)
    sections = (
        "\n".join(filter(None, heading)),
        slots and f"Sources:\n{text_table(slots, indent='  ')}",
        inputs and f"Inputs:\n{text_table(inputs, indent='  ')}",
        "\n  ".join(["Instructions:", *shown.instructions.strip().split("\n")]),
        requirements and f"Requirements:\n{requirements}",
    )
    return "\n\n".join(str(section) for section in sections if section)


def _default(spec: "Input") -> str:
    if spec.default is None:
        return "required" if spec.required else "optional"
    if isinstance(spec.default, list):
        return f"default: {', '.join(spec.default)}"
    return f"default: {str(spec.default).lower() if spec.type == 'boolean' else spec.default}"


def prompt(shown: "Prompt") -> str:
    if len(shown.messages) == 1:
        return shown.messages[0].content
    return "\n\n".join(f"[{message.role}]\n{message.content}" for message in shown.messages)


def run_list(listing: "RunList") -> str:
    return text_table(
        [
            (
                *(each.id, f"{each.created_at.astimezone():%Y-%m-%d %H:%M}", each.status),
                *(each.recipe_id, each.output.strip().partition("\n")[0][:40]),
            )
            for each in listing.data
        ]
    )


def run_line(shown: "Run") -> str:
    line = ", ".join(_run_facts(shown)) + "."
    if shown.judge_usage:
        line += (
            f" The judge's part: {', '.join([str(shown.judge), *usage_facts(shown.judge_usage)])}."
        )
    if shown.story_version:
        line += f" It is version {shown.story_version} of {shown.story_id}."
    return line


def usage_facts(usage: "Usage") -> Iterator[str]:
    if usage.input_tokens is not None and usage.output_tokens is not None:
        yield f"{usage.input_tokens:,} tokens in and {usage.output_tokens:,} out"
    if usage.cost_usd:
        yield f"${usage.cost_usd:.4f}"


def _run_facts(shown: "Run") -> Iterator[str]:
    yield f"{shown.id} {shown.status}: {shown.model}"
    for number, candidate in enumerate(shown.candidates, 1):
        if candidate.chosen:
            yield f"candidate {number} of {len(shown.candidates)}"
    yield from usage_facts(shown.usage)
    if shown.finished_at:
        yield f"{(shown.finished_at - shown.created_at).total_seconds():.1f} s"


def note_lines(shown: "Run") -> list[str]:
    return [
        f"{note.id} ({'standing' if note.standing else 'once'}): {note.text}"
        for note in shown.notes
    ]


def run(shown: "Run") -> str:
    lines = [
        run_line(shown),
        f"Recipe: {shown.recipe_id}, version {shown.recipe_version}",
        *([f"Judge: {shown.judge}"] if shown.judge else []),
        *([f"Revises: {shown.parent_id}"] if shown.parent_id else []),
        *(f"Input: {name}={value}" for name, value in shown.inputs.items()),
        *(f"Source: {each.slot}={each.name}" for each in shown.sources),
        *note_lines(shown),
        *(f"Warning: {warning}" for warning in shown.warnings),
        *([f"Error: {shown.error.message}"] if shown.error else []),
    ]
    found = "\n".join(findings.lines(shown.findings, shown.output))
    return "\n\n".join(filter(None, ["\n".join(lines), shown.output, found]))
