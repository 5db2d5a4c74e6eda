"""Hands a story over as a file: its current text, or its fact sheet."""

from recipe_engine.db.store import Scope
from recipe_engine.export.fact_sheet import fact_sheet
from recipe_engine.export.file import File, Format, export
from recipe_engine.library.repository import read_version
from recipe_engine.stories.queries import read_story, require_text
from recipe_engine.stories.records import Story


def story_file(scope: Scope, story_id: str, form: Format, version: int | None = None) -> File:
    story = require_text(read_story(scope, story_id, version))
    return export(story.text, form, language=_language(scope, story))


def fact_sheet_file(scope: Scope, story_id: str, form: Format, language: str | None = None) -> File:
    story = require_text(read_story(scope, story_id))
    return fact_sheet(story, form, language or _language(scope, story) or "en")


def _language(scope: Scope, story: Story) -> str | None:
    return read_version(scope, story.recipe_id, story.recipe_version).language
