"""Records who has accepted a story's findings, and who has signed it off."""

from collections.abc import Sequence
from datetime import UTC, datetime

from recipe_engine.checks.finding import Finding
from recipe_engine.common.errors import ConflictError, NotFoundError, RecipeEngineError
from recipe_engine.common.text import is_whole, mended
from recipe_engine.db.store import Scope
from recipe_engine.db.tables import stories, story_versions
from recipe_engine.stories.queries import read_story, require_text, story_row
from recipe_engine.stories.records import Acceptance, Signature, Story, StoryFinding
from recipe_engine.stories.saving import require_version
from recipe_engine.stories.sentences import Sentences

MAX_NAME_CHARACTERS = 200
MAX_REASON_CHARACTERS = 2000


def signature(name: str, key_id: str | None = None) -> Signature:
    name = " ".join(name.split())
    if len(name) > MAX_NAME_CHARACTERS or not name.isprintable():
        message = f"Give a name of up to {MAX_NAME_CHARACTERS} characters of text."
        raise RecipeEngineError("invalid_request", message)
    return Signature(name=name, key_id=key_id, at=datetime.now(UTC))


def accept(scope: Scope, story_id: str, finding_id: str, by: Signature, reason: str) -> Story:
    _require_name(by)
    if not (0 < len(reason.strip()) <= MAX_REASON_CHARACTERS and is_whole(reason)):
        message = f"Give a reason of up to {MAX_REASON_CHARACTERS:,} characters of text."
        raise RecipeEngineError("invalid_request", message)
    row = story_row(scope, story_id, lock=True)
    finding = _finding(story := read_story(scope, story_id), finding_id)
    if finding.status == "passed" or finding.check == "all":
        message = "Only what a check has failed or skipped can be accepted."
        raise ConflictError("nothing_to_accept", message)
    entry = Acceptance(**dict(by), reason=reason.strip()).model_dump(mode="json")
    entry["sentences"] = Sentences(story.text).digests_around(finding)
    accepted = row["acceptances"] | {finding_id: entry}
    scope.update(stories, {"acceptances": accepted}, stories.c.id == story_id)
    return read_story(scope, story_id)


def withdraw_acceptance(scope: Scope, story_id: str, finding_id: str) -> Story:
    row = story_row(scope, story_id, lock=True)
    _finding(read_story(scope, story_id), finding_id)
    if row["acceptances"].pop(finding_id, None):
        undone = {"acceptances": row["acceptances"], "sign_off": None}
        scope.update(stories, undone, stories.c.id == story_id)
    return read_story(scope, story_id)


def sign_off(scope: Scope, story_id: str, version: int, by: Signature) -> Story:
    _require_name(by)
    require_version(scope, story_row(scope, story_id, lock=True), version)
    story = require_text(read_story(scope, story_id))
    if any(each.check == "all" for each in story.findings):
        message = "This text has not been checked. Save it again, and then sign it off."
        raise ConflictError("not_checked", message)
    if failed := [each.id for each in story.findings if each.is_open]:
        message = f"Failed findings: {len(failed):,}. Fix or accept each, and then sign off."
        raise ConflictError("open_findings", message, finding_ids=failed)
    scope.update(stories, {"sign_off": by}, stories.c.id == story_id)
    return story.model_copy(update={"sign_off": by})


def withdraw_sign_off(scope: Scope, story_id: str) -> Story:
    story_row(scope, story_id, lock=True)
    scope.update(stories, {"sign_off": None}, stories.c.id == story_id)
    return read_story(scope, story_id)


def set_findings(scope: Scope, story_id: str, number: int, findings: Sequence[Finding]) -> None:
    """Store what a check found in a version. A new failure undoes a sign-off."""
    ours = story_versions.c.story_id == story_id, story_versions.c.version == number
    scope.update(story_versions, {"findings": [each.stored() for each in findings]}, *ours)
    is_signed = story_row(scope, story_id)["sign_off"]
    if is_signed and any(each.is_open for each in read_story(scope, story_id).findings):
        withdraw_sign_off(scope, story_id)


def _finding(story: Story, finding_id: str) -> StoryFinding:
    if found := next((each for each in story.findings if each.id == finding_id), None):
        return found
    message = f"The story has no finding '{mended(finding_id)}'. Its sentence may have changed."
    raise NotFoundError("finding_not_found", message)


def _require_name(by: Signature) -> None:
    if not by.name:
        raise RecipeEngineError("invalid_request", "Give the name of whoever answers for this.")
