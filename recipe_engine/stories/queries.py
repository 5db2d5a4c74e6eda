"""Reads a workspace's stories and their versions."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from recipe_engine.checks.finding import Finding
from recipe_engine.common.errors import ConflictError, NotFoundError
from recipe_engine.common.text import mended
from recipe_engine.db.store import RowDict, Scope, Where, check_page_size, named, no_cursor
from recipe_engine.db.tables import stories, story_versions
from recipe_engine.stories.records import (
    Story,
    StoryFinding,
    StoryList,
    StorySummary,
    Version,
    VersionList,
)
from recipe_engine.stories.search import matches
from recipe_engine.stories.sentences import Sentences

SUMMARY = [stories.c[name] for name in StorySummary.model_fields]
_HIGHEST, _HIGHEST_VERSION = 2**63 - 1, 2**31 - 1
_HITS_AT_ONCE = 1000


class StoryFilter(NamedTuple):
    recipe: str | None = None
    signed_off: bool | None = None

    def conditions(self) -> Iterator[Where]:
        if self.recipe is not None:
            yield named(stories.c.recipe_id, self.recipe)
        if self.signed_off is not None:
            yield (
                stories.c.sign_off.is_not(None) if self.signed_off else stories.c.sign_off.is_(None)
            )


ANY_STORY = StoryFilter()


def story_row(scope: Scope, story_id: str, *, lock: bool = False) -> RowDict:
    """A change locks its story before any source or run, so that no two can deadlock."""
    query = scope.select(stories).where(named(stories.c.id, story_id))
    if (row := scope.first(query.with_for_update(key_share=True) if lock else query)) is None:
        raise NotFoundError("story_not_found", f"There is no story '{mended(story_id)}'.")
    return row


def version_row(scope: Scope, story_id: str, number: int) -> RowDict | None:
    query = scope.select(story_versions).filter_by(story_id=story_id, version=number)
    return scope.first(query) if 0 < number <= _HIGHEST_VERSION else None


def version_with_text(scope: Scope, story_id: str, text: str) -> int | None:
    query = scope.select(story_versions, story_versions.c.version)
    row = scope.first(query.filter_by(story_id=story_id, text=text).limit(1))
    return int(row["version"]) if row else None


def read_story(scope: Scope, story_id: str, number: int | None = None) -> Story:
    """Read a story with its current text, or as it was at a version."""
    row = story_row(scope, story_id)
    if not (version := version_row(scope, story_id, row["version"] if number is None else number)):
        if number is not None:
            raise NotFoundError("version_not_found", f"The story has no version {number}.")
        return Story.model_validate(row)
    is_current = version["version"] == row["version"]
    findings = [Finding.model_validate(each) for each in version["findings"]]
    editor = {"name": version["saved_by"], "key_id": version["key_id"], "at": version["created_at"]}
    return Story.model_validate(
        row
        | version["basis"]
        | {name: version[name] for name in ("version", "text", "run_id", "has_edits")}
        | {
            "findings": _reviewed(version["text"], findings, row["acceptances"]),
            "edited": editor if version["kind"] == "edit" else None,
            "sign_off": row["sign_off"] if is_current else None,
        }
    )


def read_stories(
    scope: Scope, words: str, limit: int, cursor: str | None, only: StoryFilter = ANY_STORY
) -> StoryList:
    highest = _number_in(cursor, limit, _HIGHEST)
    query = scope.select(stories, *SUMMARY, stories.c.position).where(*only.conditions())
    query = query.order_by(stories.c.position.desc()).limit(limit + 1)
    if words.strip():
        found: list[RowDict] = []
        # A filter may leave few of the hits, so then they are taken in large pages.
        for ids in _hits(scope, words, highest, limit + 1 if only == ANY_STORY else _HITS_AT_ONCE):
            found += scope.all(query.where(stories.c.id.in_(ids)))
            if found[limit:]:
                break
    else:
        found = scope.all(query.where(stories.c.position <= highest))
    data = tuple(map(StorySummary.model_validate, found[:limit]))
    return StoryList(data=data, next=str(found[limit]["position"]) if found[limit:] else None)


def _hits(scope: Scope, words: str, highest: int, most: int) -> Iterator[list[str]]:
    while hits := matches(scope, words, highest, most):
        yield [story_id for story_id, _ in hits]
        if len(hits) < most:
            return
        highest = hits[-1][1] - 1


def read_versions(scope: Scope, story_id: str, limit: int, cursor: str | None) -> VersionList:
    story_row(scope, story_id)
    number = story_versions.c.version
    columns = (each for each in story_versions.c if each.name != "findings")
    query = scope.select(story_versions, *columns).filter_by(story_id=story_id)
    query = query.where(number <= _number_in(cursor, limit, _HIGHEST_VERSION))
    found = scope.all(query.order_by(number.desc()).limit(limit + 1))
    data = tuple(
        Version.model_validate(
            each | {"model": None if each["kind"] == "edit" else each["basis"]["model"]}
        )
        for each in found[:limit]
    )
    return VersionList(data=data, next=str(found[-1]["version"]) if found[limit:] else None)


def require_text(story: Story) -> Story:
    if not story.version:
        raise ConflictError("no_draft", "The story has no text, as none of its runs has succeeded.")
    return story


def _reviewed(
    text: str, findings: Sequence[Finding], accepted: Mapping[str, RowDict]
) -> list[StoryFinding]:
    ids = Sentences(text).ids_of(findings) if findings else ()
    return [
        StoryFinding.model_validate({**dict(each), "id": name, "accepted": accepted.get(name)})
        for each, name in zip(findings, ids, strict=True)
    ]


def _number_in(cursor: str | None, limit: int, highest: int) -> int:
    check_page_size(limit)
    if cursor and not (cursor.isdecimal() and len(cursor) < 20 and int(cursor) <= highest):
        raise no_cursor()
    return int(cursor) if cursor else highest
