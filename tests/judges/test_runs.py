"""Who judges a run or a check, what that costs, and what is asked again after an edit."""

import pytest

from recipe_engine import RecipeEngineError, Settings, read_text
from recipe_engine.judges.choice import judge_name
from recipe_engine.runs import rechecking
from tests.judges.newsdesk import (
    FALSE,
    FELL,
    OPENED,
    RECIPE,
    ROSE,
    SOURCE,
    TRUE,
    desk,
    items_in,
    verdicts,
)
from tests.stand_in import error, says

RELEASE = read_text(SOURCE)


def models(stand_in):
    return [each.body["model"] for each in stand_in.requests]


def test_a_run_is_judged_by_its_writer_and_pays_for_it(engine, stand_in):
    run = engine.run("story", RELEASE, model="gpt-4o")
    assert verdicts(run.findings) == ["supported", "contradicted"]
    assert (models(stand_in), run.judge) == (["gpt-4o"] * 2, "gpt-4o")
    assert (run.usage.input_tokens, run.judge_usage.input_tokens) == (400, 300)
    assert run.usage.cost_usd > run.judge_usage.cost_usd > 0
    assert engine.get_run(run.id) == run


def test_a_recipe_with_no_judged_check_makes_one_call(engine, stand_in):
    run = engine.run("plain", judge="gpt-4o")
    assert (len(stand_in.requests), run.judge, run.judge_usage) == (1, None, None)


def test_an_embedded_model_is_judged_locally():
    assert judge_name(None, Settings(), "embedded:SmolLM2-1.7B-Instruct") == "local"
    assert judge_name(None, Settings(judge="None"), "gpt-4o") == "none"
    assert judge_name("Big", Settings(judge="none"), "gpt-4o") == "Big"


@pytest.mark.parametrize(("judge", "cure"), [("none", "Name 'local'"), ("LOCAL", "pip install")])
def test_with_no_judge_one_finding_says_so(engine, stand_in, judge, cure):
    [finding] = engine.run("story", RELEASE, judge=judge).findings
    assert (finding.status, finding.verdict, cure in finding.message) == (
        "skipped",
        "unverified",
        True,
    )
    assert len(stand_in.requests) == 1


def test_a_judge_that_fails_does_not_fail_the_run(engine, stand_in):
    stand_in.will(desk(TRUE, judge=error(400)))
    run = engine.run("story", RELEASE)
    assert (run.status, run.output, run.usage.input_tokens) == ("succeeded", TRUE, 100)
    assert verdicts(run.findings) == ["unverified"] * 2


def test_a_local_judge_that_breaks_leaves_the_rules_their_findings(engine, local):
    local.answer = lambda *_: 1 / 0
    found = engine.check("It cost 41 yen.", RELEASE).findings
    assert [(each.check, each.status) for each in found] == [
        ("numbers", "failed"),
        ("claims", "skipped"),
    ]


def test_a_judge_that_cannot_be_had_is_refused_before_the_draft_is_paid_for(engine, stand_in):
    for name in ("embedded:nothing", "a\nb"):
        with pytest.raises(RecipeEngineError):
            engine.run("story", RELEASE, judge=name)
    assert stand_in.requests == []


def test_a_revision_keeps_a_judge_that_was_chosen(engine):
    usual, chosen = (engine.run("story", RELEASE, judge=name).id for name in (None, "none"))
    assert engine.revise(usual, "Shorter.", model="other").judge == "other"
    assert engine.revise(chosen, "Shorter.", model="other").judge == "none"
    assert engine.revise(chosen, "Shorter.", judge="third").judge == "third"


@pytest.mark.parametrize("judge", ["local", "none"])
def test_a_setting_sends_no_run_further_than_it_went(make_engine, stand_in, local, judge):
    engine = make_engine(judge="other")
    run = engine.run("story", RELEASE, judge=judge)
    assert engine.recheck(run.id, TRUE).judge == engine.revise(run.id, "Shorter.").judge == judge
    assert "other" not in models(stand_in)


def test_a_judge_that_takes_the_sources_off_this_machine_is_told_of(engine):
    away, here = (
        engine.compose("story", RELEASE, model="embedded", judge=n) for n in ("big", None)
    )
    assert away.warnings == (f"The judge, big, is sent the sources at {away.judge_provider}.",)
    assert (here.judge, here.warnings) == ("local", ())


def test_a_line_that_the_recipe_dictates_is_not_judged(engine, team, local):
    line = "This story was cut for length."
    team("story", RECIPE.replace("Write it up.", f"End with '{line}' Start with '{OPENED}'"))
    found = engine.check(f"{OPENED}\n\n*{line}*", RELEASE, recipe="story").findings
    assert (verdicts(found), local.asked) == (["supported", "from_note"], [[OPENED]])


@pytest.mark.parametrize(
    ("draft", "asked"),
    [
        (f"{OPENED}\n\n## QUERIES\n\n- {ROSE}", False),
        (f"## Queries\n\n{OPENED} {ROSE}", True),
        (f"{OPENED}\n\nQueries came in. {ROSE}", True),
        (f"{OPENED}\n\n## Queries\n\n{ROSE}\n\n## Queries\n\nNone", True),
    ],
)
def test_a_recipe_may_leave_a_last_part_unjudged(engine, team, local, draft, asked):
    team("story", RECIPE.replace("check: claims", "check: {claims: {until: Queries}}"))
    engine.check(draft, RELEASE, recipe="story")
    assert (OPENED in local.asked[0], ROSE in local.asked[0]) == (True, asked)


def test_a_false_candidate_gives_way_and_every_judgement_is_counted(engine, stand_in, team):
    team("story", f"{RECIPE}candidates: 3")
    stand_in.will(desk(FALSE, TRUE))
    run = engine.run("story", RELEASE)
    assert (run.output, run.usage.input_tokens, run.judge_usage.input_tokens) == (TRUE, 800, 600)
    assert [each.usage.input_tokens for each in run.candidates] == [400, 400]


def test_of_equal_candidates_the_verified_one_wins(engine, stand_in, team, local):
    short = "  - {text: Be short., check: {max_words: 1}}\nexamples"
    team("story", RECIPE.replace("examples", short) + "candidates: 2")
    stand_in.will(desk(FALSE, TRUE))
    assert engine.run("story", RELEASE, judge="local").output == TRUE


def test_the_estimate_counts_the_judge(engine):
    paid, free = (
        engine.compose("story", RELEASE, model="gpt-4o", judge=n) for n in (None, "local")
    )
    assert paid.estimated_judge_cost_usd > free.estimated_judge_cost_usd == 0
    assert paid.estimated_cost_usd == free.estimated_cost_usd + paid.estimated_judge_cost_usd
    assert (paid.judge, paid.judge_provider, free.judge_provider) == ("gpt-4o", paid.provider, None)


def test_a_check_sends_and_stores_nothing_unless_told_to(engine, stand_in, local):
    result = engine.check(FALSE, RELEASE)
    assert (result.judge, verdicts(result.findings)) == ("local", ["supported", "unverified"])
    assert (stand_in.requests, Settings().has_database) == ([], False)


def test_with_no_source_no_judge_is_asked(engine, stand_in):
    assert verdicts(engine.check(TRUE, judge="stand-in").findings) == ["no_source"]
    assert stand_in.requests == []


def test_a_recheck_judges_only_what_changed(engine, stand_in, local):
    run = engine.run("story", RELEASE)
    assert engine.recheck(run.id, run.output, judge=run.judge).findings == run.findings
    edited = f"{FELL}\n\n*{ROSE}* {OPENED}"
    found = engine.recheck(run.id, edited).findings
    assert (len(stand_in.requests), local.asked) == (2, [[FELL]])
    assert verdicts(found) == ["supported", "contradicted", "supported"]
    assert [edited[each.span.start : each.span.end] for each in found] == [FELL, ROSE, OPENED]
    for _ in range(2):
        result = engine.recheck(run.id, edited, judge=run.judge)
    assert [len(items_in(each)) for each in stand_in.requests[2:]] == [1]
    assert (verdicts(result.findings), result.judge_usage) == (verdicts(found), None)


def test_with_no_judge_an_edited_sentence_is_marked(engine):
    found = engine.recheck(engine.run("story", RELEASE).id, TRUE).findings
    assert [(each.verdict, each.text) for each in found] == [
        ("supported", OPENED),
        ("unverified", FELL),
    ]


def test_another_judge_gives_its_own_opinion(engine, stand_in):
    engine.recheck(engine.run("story", RELEASE).id, FALSE, judge="other")
    assert len(items_in(stand_in.requests[2])) == 2


def test_a_doubt_is_remembered_but_a_breakdown_is_not(engine, stand_in, local):
    for _ in range(2):
        engine.check(FALSE, RELEASE)
    assert len(local.asked) == 1
    stand_in.will(desk(FALSE, judge=says("Hm.")))
    run = engine.run("story", RELEASE)
    engine.recheck(run.id, FALSE, judge=run.judge)
    stand_in.will(desk(FALSE))
    assert verdicts(engine.recheck(run.id, FALSE, judge=run.judge).findings)[1] == "contradicted"


def test_answers_are_kept_by_workspace_sources_and_notes(make_engine, local):
    make_engine().check(TRUE, RELEASE)
    make_engine(workspace="other").check(TRUE, RELEASE)
    make_engine().check(TRUE, RELEASE, notes="Be brief.")
    assert verdicts(make_engine().check(TRUE, read_text(OPENED)).findings)[1] == "unverified"
    assert len(local.asked) == 4


def test_the_cache_holds_no_readable_words(engine, local):
    engine.check(TRUE, RELEASE)
    kept = repr(vars(rechecking._cache))
    assert len(kept) > 500
    assert "harbour" not in kept


def test_a_huge_draft_is_judged_only_so_far(engine, local, monkeypatch):
    monkeypatch.setattr("recipe_engine.checks.kinds.claims.MOST_CLAIMS", 1)
    assert verdicts(engine.check(f"{TRUE} {ROSE}", RELEASE).findings) == ["supported", "unverified"]
    assert local.asked == [[OPENED]]
