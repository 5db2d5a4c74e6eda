"""Turns what an editor asks of a story or a run into the request for one fresh call."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from recipe_engine.checks.lexicon.speech import english, japanese
from recipe_engine.common.errors import ConflictError, RecipeEngineError
from recipe_engine.common.text import mended
from recipe_engine.db.store import Scope
from recipe_engine.library.library import Library
from recipe_engine.runs.changes import NO_CHANGES, Changes, newer_recipe, read_request
from recipe_engine.runs.lengths import length_in, with_stated_length
from recipe_engine.runs.queries import latest_run, read_run
from recipe_engine.runs.records import RunSummary
from recipe_engine.runs.request import (
    MAX_DRAFT_CHARACTERS,
    RunRequest,
    check_note_count,
    check_text,
    new_notes,
)
from recipe_engine.stories.basis import FACTS_SLOT, Basis, Note
from recipe_engine.stories.queries import read_story, require_text
from recipe_engine.stories.records import Story

_PIECE = rf"{english('notes.pieces')}s?"
_POINTS_INTO_THE_TEXT = re.compile(
    rf"""\b(?:{english("notes.ordinals")}|\d+(?:st|nd|rd|th))\s(?:\w+\s)?{_PIECE}\b
    | \b{_PIECE}\s(?:\d|one\b|two\b|three\b|four\b|five\b|about\b|that\b|where\b)
    | \b{english("notes.references")}\b
    | {japanese("notes.ordinals")}の?\d?{japanese("notes.pieces")}(?![字体章])
    | [\d一二三四五六七八九](?:つ目の|番目の){japanese("notes.pieces")}
    | [\d一二三四五六七八九](?:段落|文|行)目
    | 第.{{1,2}}(?:段落|文) | {japanese("notes.references")}""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Revision:
    note: str | None = None
    draft: str | None = None
    standing: bool | None = None
    drop_notes: Sequence[str] = ()
    model: str | None = None
    judge: str | None = None
    changes: Changes = NO_CHANGES
    repair: bool = False
    # Whether the model gets the story's current text. Left out, it does where that is needed.
    from_text: bool | None = None


def revised_request(scope: Scope, library: Library, item_id: str, asked: Revision) -> RunRequest:
    """Revise a story, or one of its runs. An earlier run lends what it was made from."""
    run = None if item_id.startswith("story_") else read_run(scope, item_id)
    story = read_story(scope, run.story_id if run else item_id)
    note = asked.note if asked.note and not asked.note.isspace() else None
    _require_a_change(asked, note, story)
    points = bool(
        note and _POINTS_INTO_THE_TEXT.search(unicodedata.normalize("NFKC", note).lower())
    )
    draft = _draft(asked, story, points)
    if not story.version:
        run = run or latest_run(scope, story.id)
    basis = _basis(story, run, from_text=draft is not None and asked.draft is None, asked=asked)

    # A length must last, or the next revision would fail the old limit again.
    stands = bool(note and length_in(note)) or not (points or asked.draft is not None)
    added = new_notes([note] if note else [], stands if asked.standing is None else asked.standing)
    kept = _kept_notes(basis.notes, asked.drop_notes)
    check_note_count(len(kept) + len(added))
    newer = newer_recipe(library, basis, asked.changes)
    request = read_request(scope, basis.model_copy(update={"notes": kept}), asked.changes, newer)
    request = replace(
        request,
        notes=(*request.notes, *added),
        draft=draft,
        parent_id=run.id if run else story.run_id,
        story_id=story.id,
        base_version=story.version,
        is_update=bool(asked.changes),
        to_repair=story.findings if asked.repair else None,
    )
    return with_stated_length(request, added)


def _require_a_change(asked: Revision, note: str | None, story: Story) -> None:
    changes_more = note or asked.changes or asked.drop_notes
    if not asked.repair:
        if not (note or asked.changes or (asked.drop_notes and asked.draft is None)):
            message = "The note is empty. Say what should change, or name a note to drop."
            raise RecipeEngineError("invalid_request", message)
    elif changes_more or asked.draft not in (None, story.text):
        message = "A repair changes nothing else. Save the other changes first, and then repair."
        raise RecipeEngineError("invalid_request", message)
    elif not any(each.is_open for each in require_text(story).findings):
        message = "The story has no failed finding that is not accepted, so nothing to repair."
        raise ConflictError("nothing_to_repair", message)


def _draft(asked: Revision, story: Story, points: bool) -> str | None:
    if asked.draft is not None:
        check_text("draft", asked.draft, MAX_DRAFT_CHARACTERS)
        return asked.draft
    if asked.repair or asked.from_text:
        return require_text(story).text
    # To write anew from the sources would throw the editor's corrections away.
    is_needed = asked.from_text is None and (points or story.has_edits)
    return story.text if is_needed and story.text.strip() else None


def _basis(story: Story, run: RunSummary | None, *, from_text: bool, asked: Revision) -> Basis:
    if not run or asked.repair or (run.story_version and (from_text or run.id == story.run_id)):
        return Basis.of(story)
    # The editor's facts hold for the whole story, whichever of its runs is revised.
    facts = [each for each in story.sources if each.slot == FACTS_SLOT]
    own = [each for each in run.sources if each.slot != FACTS_SLOT or not run.story_version]
    return Basis.of(run).model_copy(update={"sources": tuple(dict.fromkeys([*own, *facts]))})


def _kept_notes(notes: Sequence[Note], dropped: Sequence[str]) -> tuple[Note, ...]:
    known = [note.id for note in notes]
    if unknown := [mended(each) for each in dropped if each not in known]:
        message = (
            f"The run has no note '{unknown[0]}'. Its notes are: {', '.join(known)}."
            if known
            else f"The run has no note '{unknown[0]}'. It has none."
        )
        raise RecipeEngineError("unknown_note", message)
    return tuple(note for note in notes if note.standing and note.id not in dropped)
