"""Saves a person's corrections to a transcript or a scan, and checks its stories again."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from recipe_engine.checks.finding import Finding
from recipe_engine.common.errors import ConflictError, NotFoundError
from recipe_engine.db.store import Scope
from recipe_engine.editing.service import StoryService
from recipe_engine.runs.service import RunService
from recipe_engine.sources.queries import read_source, save_passages
from recipe_engine.sources.source import Source
from recipe_engine.sources.transcripts import Correction, corrected
from recipe_engine.stories.basis import Basis
from recipe_engine.stories.queries import read_story, version_row
from recipe_engine.stories.records import unchecked
from recipe_engine.stories.review import set_findings, withdraw_sign_off
from recipe_engine.stories.source_uses import lock_stories_of

# The caller waits for these. Older stories are checked at their next save.
_MOST_CHECKED = 20
_STALE = "A source was corrected. Save the text to check it again."


async def correct_source(
    runs: RunService,
    source_id: str,
    base_revision: int,
    corrections: Sequence[Correction],
    speakers: Mapping[str, str],
) -> Source:
    def save(scope: Scope) -> tuple[Source, list[str]]:
        stories = sorted(lock_stories_of(scope, source_id), key=lambda each: -each["position"])
        before = read_source(scope, source_id, lock=True)
        _require_revision(before, base_revision)
        save_passages(scope, after := corrected(before, corrections, speakers))
        changed = []
        for story in stories:
            version = version_row(scope, story["id"], story["version"])
            if version and _uses(Basis.model_validate(version["basis"]), source_id):
                found = map(Finding.model_validate, version["findings"])
                is_same = after.text == before.text
                kept = [_marked(each, after) for each in found] if is_same else [unchecked(_STALE)]
                set_findings(scope, story["id"], story["version"], kept)
                changed.append(story["id"])
        return after, changed

    source, story_ids = await runs.store.write(save)
    try:
        for story_id in story_ids[:_MOST_CHECKED]:
            # It was saved, and so checked, or deleted.
            with suppress(ConflictError, NotFoundError):
                await StoryService(runs).check_again(story_id)
    finally:
        await runs.store.write(_unsign_unchecked, source_id)
    return source


def _unsign_unchecked(scope: Scope, source_id: str) -> None:
    """A story that was not checked again may now be wrong, and so cannot stay signed off."""
    for row in lock_stories_of(scope, source_id):
        story = read_story(scope, row["id"])
        if story.sign_off and any(each.check == "all" for each in story.findings):
            withdraw_sign_off(scope, story.id)


def _require_revision(source: Source, expected: int) -> None:
    if source.revision != expected:
        message = "Someone else has corrected this source. Read it again, and then try again."
        raise ConflictError("version_conflict", message, current_revision=source.revision)


def _uses(basis: Basis, source_id: str) -> bool:
    return any(each.id == source_id for each in basis.sources)


def _marked(finding: Finding, source: Source) -> Finding:
    """Renew a finding's mark. While the words are the same, the judge need not be asked again."""
    if not (evidence := finding.evidence) or evidence.source_id != source.id:
        return finding
    start, end = evidence.start_seconds or 0, evidence.end_seconds or 0
    marks = (
        each.machine
        for each in source.passages
        if each.page == evidence.page
        and start <= (each.start_seconds or 0)
        and (each.end_seconds or 0) <= end
    )
    renewed = evidence.model_copy(update={"machine": next(filter(None, marks), None)})
    return finding.model_copy(update={"evidence": renewed})
