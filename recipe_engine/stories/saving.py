"""Adds stories and versions, and keeps each story's current text."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

import sqlalchemy as sa

from recipe_engine.checks.document.draft import Draft
from recipe_engine.checks.finding import Finding
from recipe_engine.common.errors import ConflictError
from recipe_engine.db.store import RowDict, Scope
from recipe_engine.db.tables import stories, story_sources, story_versions
from recipe_engine.stories.basis import Basis
from recipe_engine.stories.queries import read_story
from recipe_engine.stories.records import Signature, VersionKind
from recipe_engine.stories.search import add_to_index, remove_from_index
from recipe_engine.stories.sentences import Sentences

_HIGHEST_POSITION = sa.select(sa.func.max(stories.c.position))


class NewVersion(NamedTuple):
    kind: VersionKind
    text: str
    findings: Sequence[Finding]
    basis: Basis
    run_id: str | None
    has_edits: bool
    editor: Signature | None = None


def add_story(scope: Scope, story_id: str, recipe_id: str) -> RowDict:
    now = datetime.now(UTC)
    row: RowDict = {"id": story_id, "recipe_id": recipe_id, "title": "", "acceptances": {}}
    row |= {"version": 0, "last_version": 0}
    row |= {"created_at": now, "updated_at": now, "position": _microseconds(now)}
    scope.insert(stories, row)
    return row


def link_sources(scope: Scope, story_id: str, basis: Basis, *, by_edit: bool = False) -> None:
    """Record the sources whose words may be in a story from now on."""
    ids = sorted({each.id for each in basis.sources})
    for source_id in ids:
        link = {"story_id": story_id, "source_id": source_id, "by_edit": False}
        scope.insert_if_new(story_sources, link)
    if by_edit:
        ours = story_sources.c.story_id == story_id, story_sources.c.source_id.in_(ids)
        scope.update(story_sources, {"by_edit": True}, *ours)


def add_version(scope: Scope, story: RowDict, new: NewVersion, *, is_current: bool = True) -> int:
    """Add a version to a story whose row is locked, and give its number."""
    number: int = story["last_version"] + 1
    version = {
        **{"story_id": story["id"], "version": number, "created_at": datetime.now(UTC)},
        **{"kind": new.kind, "text": new.text, "run_id": new.run_id, "has_edits": new.has_edits},
        "saved_by": new.editor and new.editor.name,
        "key_id": new.editor and new.editor.key_id,
        "basis": new.basis.model_dump(),
        "findings": [each.stored() for each in new.findings],
    }
    scope.insert(story_versions, version)
    shown = _as_current(scope, story, version) if is_current else {}
    scope.update(stories, {"last_version": number} | shown, stories.c.id == story["id"])
    return number


def remove_version(scope: Scope, story_id: str, number: int) -> None:
    ours = story_versions.c.story_id == story_id, story_versions.c.version == number
    scope.delete(story_versions, *ours)


def make_current(scope: Scope, story: RowDict, version: RowDict | None) -> None:
    scope.update(stories, _as_current(scope, story, version), stories.c.id == story["id"])


def require_version(scope: Scope, story: RowDict, expected: int) -> None:
    if story["version"] != expected:
        newer = read_story(scope, story["id"])
        raise ConflictError(
            "version_conflict",
            f"The story is now at version {newer.version}, so nothing was changed. "
            "Read the newer text, and try again from that version.",
            current_version=newer.version,
            text=newer.text,
            edited=newer.edited and newer.edited.model_dump(mode="json"),
        )


def index_story(scope: Scope, story_id: str, position: int, version: RowDict) -> Draft:
    draft = Draft(version["text"])
    names = (each["name"] for each in version["basis"]["sources"])
    add_to_index(scope, story_id, position, [*names, draft.plain.text])
    return draft


def _as_current(scope: Scope, story: RowDict, version: RowDict | None) -> RowDict:
    """Index a text in place of the last, and give what changes in its story's row."""
    now = datetime.now(UTC)
    if story["version"]:
        remove_from_index(scope, story["id"], story["position"])
    # A clock may stand still, and the index takes no position twice.
    position = max(_microseconds(now), (scope.connection.scalar(_HIGHEST_POSITION) or 0) + 1)
    changed: RowDict = {"updated_at": now, "position": position, "sign_off": None}
    if version is None:
        return changed | {"version": 0, "title": "", "acceptances": {}}
    draft = index_story(scope, story["id"], position, version)
    if story["acceptances"]:
        standing = Sentences(version["text"]).all_digests()
        changed["acceptances"] = {
            name: each
            for name, each in story["acceptances"].items()
            if standing.issuperset(each["sentences"])
        }
    return changed | {"version": version["version"], "title": draft.title}


def _microseconds(moment: datetime) -> int:
    return int(moment.timestamp() * 1e6)
