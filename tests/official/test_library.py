"""The official recipes. The drafts in `drafts` are model-written, one for each example."""

from pathlib import Path

import pytest

from recipe_engine.checks.case import Verdict
from recipe_engine.library.library import Library
from recipe_engine.runs.assessing import QuestionedDraft
from recipe_engine.runs.examples import example_requests

DRAFTS = Path(__file__).parent / "drafts"
PAGE = (Path(__file__).parents[2] / "docs" / "official-recipes.md").read_text(encoding="utf-8")
JOBS = (
    *("news-brief", "interview", "feature", "transcript-cleanup", "event-report", "headlines"),
    *("lead-summary", "cut-to-length", "social-posts", "newsletter", "copy-edit", "translation"),
)
IDS = [f"{job}-{language}" for job in JOBS for language in ("en", "ja")]


def test_every_job_is_there_in_both_languages_and_documented():
    listing = Library([]).all()
    assert (sorted(each.id for each in listing.data), listing.broken) == (sorted(IDS), [])
    for recipe in listing.data:
        assert recipe.id.endswith(f"-{recipe.language}")
        assert f"`{recipe.id[:-3]}`" in PAGE


@pytest.mark.parametrize("recipe_id", IDS)
def test_one_source_is_enough_and_a_form_has_its_labels(recipe_id):
    recipe = Library([]).get(recipe_id)
    first, *others = recipe.sources.values()
    assert first.required
    assert not any(each.required for each in (*others, *recipe.inputs.values()))
    assert all(each.label for each in (first, *others, *recipe.inputs.values()))
    assert recipe.title
    assert recipe.description
    assert not (recipe.house_style and recipe.house_style.problems)


def assess_draft(order, text):
    """By the rules alone: the judge is taken to agree, except that the work has been done."""
    draft = QuestionedDraft(order, text)
    is_work = text and all(text != each.source.text for each in order.sources)
    agreed = (each for each in draft.questions if is_work or each.kind == "claim")
    draft.answers = dict.fromkeys(agreed, Verdict("passed", "supported", ""))
    return draft.assessment()


@pytest.mark.parametrize("recipe_id", IDS)
def test_every_recipe_has_its_claims_judged(recipe_id):
    requirements = Library([]).get(recipe_id).requirements
    assert any("claims" in check for each in requirements for check in each.check)


def share_passed(order, draft):
    statuses = [status for status in assess_draft(order, draft).statuses if status]
    return statuses.count("passed") / len(statuses)


@pytest.mark.parametrize("recipe_id", IDS)
def test_a_good_draft_passes_every_check_and_no_work_does_not(recipe_id):
    for number, (_, order) in enumerate(example_requests(Library([]), recipe_id), 1):
        draft = (DRAFTS / f"{recipe_id}-{number}.md").read_text(encoding="utf-8")
        assert [f for f in assess_draft(order, draft).findings if f.status == "failed"] == []
        assert share_passed(order, draft) == 1
        for no_work in ("", *(each.source.text for each in order.sources)):
            assert share_passed(order, no_work) < 0.6
