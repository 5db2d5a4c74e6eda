"""The official recipes. The drafts in `drafts` are model-written, one for each example."""

from collections import Counter
from pathlib import Path

import pytest

from recipe_engine.benchmark.draft_score import NOT_COVERED, draft_score, has_its_figures
from recipe_engine.checks.case import Verdict
from recipe_engine.checks.document.draft import Draft
from recipe_engine.library.library import Library
from recipe_engine.runs.assessing import QuestionedDraft
from recipe_engine.runs.examples import example_requests
from recipe_engine.runs.prompt import compose
from recipe_engine.runs.shown_sources import shown_sources

DRAFTS = Path(__file__).parent / "drafts"
PAGE = (Path(__file__).parents[2] / "docs" / "official-recipes.md").read_text(encoding="utf-8")
JOBS = (
    *("news-brief", "interview", "feature", "transcript-cleanup", "event-report", "headlines"),
    *("lead-summary", "cut-to-length", "social-posts", "newsletter", "copy-edit", "translation"),
    *("company-results", "science-study", "court-report", "council-decision"),
)
IDS = [f"{job}-{language}" for job in JOBS for language in ("en", "ja")]
AGREED = Verdict("passed", "supported", "")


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


@pytest.mark.parametrize("recipe_id", IDS)
def test_every_recipe_has_its_claims_judged(recipe_id):
    requirements = Library([]).get(recipe_id).requirements
    assert any("claims" in check for each in requirements for check in each.check)


def test_no_two_examples_share_a_source():
    examples = [each for recipe in Library([]).all().data for each in recipe.examples]
    uses = Counter(s.file or s.text for e in examples for slot in e.sources.values() for s in slot)
    assert [source for source, count in uses.items() if count > 1] == []


@pytest.mark.parametrize("recipe_id", IDS)
def test_an_example_has_a_date_and_key_facts_that_the_model_is_not_told(recipe_id):
    assert all("publication_date" in each.inputs for each in Library([]).get(recipe_id).examples)
    for _, request, key_facts in example_requests(Library([]), recipe_id):
        prompt = "\n".join(each.content for each in compose(request).messages)
        for source in shown_sources(request):
            prompt = prompt.replace(source.text, "")
        assert key_facts
        assert [fact for fact in key_facts if fact.rstrip(".。") in prompt] == []


@pytest.mark.parametrize("recipe_id", IDS)
def test_a_recipe_states_every_phrase_that_it_checks_for(recipe_id):
    recipe = Library([]).get(recipe_id)
    of_examples = {each.text for example in recipe.examples for each in example.requirements}
    for _, request, _ in example_requests(Library([]), recipe_id):
        for each in (r for r in request.rendered.requirements if r.text not in of_examples):
            names = "avoids", "mentions_any", "mentions_all"
            phrases = [p for check in each.check for name in names for p in check.get(name, ())]
            assert [p for p in phrases if p.casefold() not in each.text.casefold()] == []


def generously_judged(request, key_facts, text):
    """Give the failures and the score, with a judge that agrees to all that it is asked."""
    draft = QuestionedDraft(request, text)
    draft.answers = dict.fromkeys(draft.questions, AGREED)
    assessment = draft.assessment()
    covered = [AGREED if has_its_figures(text, fact) else NOT_COVERED for fact in key_facts]
    failures = [each for each in assessment.findings if each.status == "failed"]
    return failures, draft_score(request, text, assessment, covered).value


@pytest.mark.parametrize("recipe_id", IDS)
def test_a_good_draft_scores_100_and_no_work_scores_under_25(recipe_id):
    for number, (_, request, key_facts) in enumerate(example_requests(Library([]), recipe_id), 1):
        good = (DRAFTS / f"{recipe_id}-{number}.md").read_text(encoding="utf-8")
        assert [fact for fact in key_facts if not has_its_figures(good, fact)] == []
        assert generously_judged(request, key_facts, good) == ([], 100)
        draft = Draft(good)
        one_line = draft.text[slice(*draft.sentences[0])]
        for no_work in ("", one_line, *(each.source.text for each in request.sources)):
            assert generously_judged(request, key_facts, no_work)[1] < 25, no_work


@pytest.mark.parametrize(
    ("recipe_id", "words"), [("court-report-en", "Identify no child"), ("court-report-ja", "匿名")]
)
def test_a_court_report_is_not_verified_until_its_anonymity_is_judged(recipe_id, words):
    _, request, _ = next(iter(example_requests(Library([]), recipe_id)))
    good = (DRAFTS / f"{recipe_id}-1.md").read_text(encoding="utf-8")
    findings = QuestionedDraft(request, good).assessment().findings
    assert [each.status for each in findings if words in each.requirement] == ["skipped"]
