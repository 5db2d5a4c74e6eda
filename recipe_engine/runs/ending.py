"""Stores a run that has ended, and makes its draft a version of its story."""

from recipe_engine.checks.finding import Finding
from recipe_engine.db.store import RowDict, Scope
from recipe_engine.runs.queries import save_progress
from recipe_engine.runs.records import Run
from recipe_engine.runs.repairing import is_better
from recipe_engine.stories.basis import Basis
from recipe_engine.stories.queries import story_row, version_row
from recipe_engine.stories.records import VersionKind
from recipe_engine.stories.saving import NewVersion, add_version


def save_end(scope: Scope, run: Run, attempt: int) -> Run | None:
    """Give the run as it is stored, or None if it was cancelled, deleted or taken by another."""
    if run.status != "succeeded":
        return run if save_progress(scope, run, attempt) else None
    story = story_row(scope, run.story_id, lock=True)
    old = version_row(scope, run.story_id, run.base_version)
    is_kept = not run.repair or _has_mended(run, old)
    is_overtaken = story["version"] > run.base_version
    if not is_kept:
        warning = "The repair is no better than the text that it had, so the story is unchanged."
        run = run.model_copy(update={"warnings": (*run.warnings, warning)})
    else:
        run = run.model_copy(update={"story_version": story["last_version"] + 1})
        if is_overtaken:
            warning = (
                "The story changed while this was written, so it keeps the newer text. "
                f"This draft is among its versions, as number {run.story_version}."
            )
            run = run.model_copy(update={"warnings": (*run.warnings, warning)})
    if not save_progress(scope, run, attempt):
        return None
    if is_kept:
        kind: VersionKind = "repair" if run.repair else "draft"
        new = NewVersion(
            kind, run.output, run.findings, Basis.of(run), run.id, _has_edits(run, old)
        )
        add_version(scope, story, new, is_current=not is_overtaken)
    return run


def _has_mended(run: Run, old: RowDict | None) -> bool:
    if old is None:
        return False
    old_findings = [Finding.model_validate(each) for each in old["findings"]]
    return is_better(run.output, run.findings, old["text"], old_findings)


def _has_edits(run: Run, old: RowDict | None) -> bool:
    if old and run.draft == old["text"]:
        return bool(old["has_edits"])
    return run.draft is not None
