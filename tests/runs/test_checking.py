import pytest

from recipe_engine import Delta, RecipeEngineError, Reset, read_text
from tests.stand_in import error, never_ends, says, usage

FACTS = """
inputs:
  limit: {type: integer, default: 150}
  fact: {type: text, required: false}
sources:
  release: {required: false}
  samples: {required: false, evidence: false}
instructions: Write it up.
requirements:
  - {text: Keep to the figures., check: numbers}
  - {text: Be brief., check: [numbers, {max_words: "{{ limit }}"}]}
"""
PICKY = """
candidates: 3
instructions: Write it up.
requirements:
  - {text: Name the ferry., check: {mentions_any: ferry}}
  - {text: No praise., check: {avoids: [great, superb]}}
"""
RELEASE = read_text("The ferry carries 180 passengers.", "release.txt")


def numbers(result):
    return [(each.text, each.status) for each in result.findings if each.check == "numbers"]


def test_a_run_stores_its_findings_and_a_failed_one_does_not_fail_it(engine, stand_in, team):
    team("facts", FACTS)
    stand_in.will(says("😀 It takes 180, or 190."))
    run = engine.run("facts", RELEASE)
    assert (run.status, numbers(run)) == ("succeeded", [("180", "passed"), ("190", "failed")])
    first = run.findings[0]
    assert (first.span.start, first.span.start_utf16) == (11, 12)
    assert (first.evidence.source_id, first.evidence.passage) == (RELEASE.id, RELEASE.text)
    assert first.requirement == "Keep to the figures."
    assert engine.get_run(run.id) == run
    assert run.candidates == ()


@pytest.mark.parametrize(("evidence", "status"), [("true", "passed"), ("false", "skipped")])
def test_only_sources_and_declared_inputs_are_evidence(engine, team, evidence, status):
    team("facts", FACTS.replace("fact: {", f"fact: {{evidence: {evidence}, "))
    result = engine.check(
        "We saw 11, then 22, then 33, then 150.",
        {"release": RELEASE, "samples": read_text("Last year we saw 33.")},
        recipe="facts",
        inputs={"fact": "We saw 11."},
        notes="We saw 22.",
    )
    assert [status for _, status in numbers(result)] == [status, "skipped", "failed", "failed"]
    assert [each.evidence.source for each in result.findings[:2]] == ["Input: fact", "Note 1"]


@pytest.mark.parametrize("draft", ['"We sail 9 times a day," said Ann Lee.', "Nothing to see."])
def test_with_no_source_nothing_passes_or_fails(engine, draft):
    found = engine.check(draft).findings
    assert {(each.check, each.status, each.verdict) for each in found} == {
        (check, "skipped", "no_source") for check in ("quotes", "numbers", "names", "claims")
    }


def test_an_edited_text_is_checked_as_its_run_was_but_proves_nothing(engine, stand_in, team):
    path = team("facts", FACTS)
    stand_in.will(says("It takes 77, or 88."))
    run = engine.revise(engine.run("facts", RELEASE).id, "Say 77.", draft="It takes 88.")
    path.unlink()
    assert numbers(run) == [("77", "skipped"), ("88", "failed")]
    assert numbers(engine.recheck(run.id, "It takes 180, or 77.")) == [
        ("180", "passed"),
        ("77", "skipped"),
    ]


def test_a_revision_keeps_the_dictionary_as_it_was(engine, stand_in, team):
    path = team("house", "style: h.csv\ninstructions: Go.\nrequirements: [{text: x, check: style}]")
    path.with_name("h.csv").write_text("avoid,use\ne-mail,email\n")
    stand_in.will(says("Send an e-mail."))
    run = engine.run("house")
    path.with_name("h.csv").unlink()
    assert [each.suggestion for each in engine.revise(run.id, "Again.").findings] == ["email"]


@pytest.mark.parametrize("draft", ["x" * 1_000_001, "\ud83d"], ids=["long", "broken"])
def test_a_text_that_cannot_be_checked_is_refused(engine, draft):
    with pytest.raises(RecipeEngineError, match="The draft"):
        engine.check(draft, RELEASE)


def test_a_fault_in_a_check_keeps_the_draft_and_passes_nothing(engine, team, monkeypatch):
    team("facts", FACTS)
    monkeypatch.setattr("recipe_engine.runs.assessing.assess", lambda *_: 1 / 0)
    run = engine.run("facts")
    assert (run.status, run.output) == ("succeeded", "A draft.")
    assert [(each.status, each.verdict) for each in run.findings] == [("failed", "unchecked")]


def paid(text, **options):
    return says(text, then=[usage(100, 10)], **options)


@pytest.mark.parametrize(
    ("answers", "chosen", "calls"),
    [
        ([paid("A ferry.")], 0, 1),
        ([paid("A boat."), paid("A ferry.")], 1, 2),
        ([paid("A great boat."), paid("A boat."), paid("A ship.")], 1, 3),
        ([paid("A great, superb ferry."), paid("A great boat."), paid("A great ferry.")], 2, 3),
        ([paid("A ferry", finish="length"), paid("A boat."), paid("")], 1, 3),
    ],
)
def test_candidates_stop_at_a_pass_or_keep_the_best(engine, stand_in, team, answers, chosen, calls):
    team("picky", PICKY)
    stand_in.will(*answers)
    shown = []

    def follow(event):
        if isinstance(event, Reset):
            shown.clear()
        elif isinstance(event, Delta):
            shown.append(event.text)

    run = engine.run("picky", on_event=follow)
    assert [each.chosen for each in run.candidates] == [n == chosen for n in range(calls)]
    best = run.candidates[chosen]
    assert (run.status, run.output, run.findings) == ("succeeded", best.output, best.findings)
    assert "".join(shown) == run.output
    assert (run.usage.input_tokens, run.usage.output_tokens) == (100 * calls, 10 * calls)
    assert [each.body for each in stand_in.requests] == [stand_in.requests[0].body] * calls
    assert engine.get_run(run.id) == run


def test_a_providers_error_ends_the_candidates_and_loses_no_draft(engine, stand_in, team):
    team("picky", PICKY)
    stand_in.will(paid("A boat."), error(401))
    run = engine.run("picky")
    assert (run.status, run.output, run.usage.input_tokens) == ("succeeded", "A boat.", 100)
    assert [each.error and each.error.code for each in run.candidates] == [None, "provider_auth"]
    assert "Candidate 2" in run.warnings[-1]


def test_cancelling_keeps_the_candidates_that_were_whole(engine, stand_in, team):
    team("picky", PICKY)
    stand_in.will(paid("A boat."), never_ends("A sh"))

    def stop(event):
        if event == Delta(text="A sh"):
            raise InterruptedError

    with pytest.raises(InterruptedError):
        engine.run("picky", on_event=stop)
    run = engine.get_run(engine.list_runs().data[0].id)
    assert (run.status, run.output, run.usage.input_tokens) == ("cancelled", "A sh", 100)
    assert [each.output for each in run.candidates] == ["A boat."]
