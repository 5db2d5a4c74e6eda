import pytest

from recipe_engine import RecipeEngineError, read_text
from tests.stand_in import says


@pytest.fixture
def first(engine, stand_in):
    stand_in.will(says("THE MODEL'S REPLY"))
    source = read_text("Fares rise.", "release.txt")
    return engine.run("news-brief-en", source, inputs={"max_words": 60}, model="chosen")


def texts(run):
    return [note.text for note in run.notes]


def test_a_note_is_one_more_requirement_of_a_fresh_call(engine, stand_in, first):
    second = engine.revise(first.id, "Name the {{ fare }}.")
    roles = [message["role"] for message in stand_in.requests[-1].body["messages"]]
    assert roles == ["system", "user"]
    assert "Name the {{ fare }}." in stand_in.last_prompt
    assert "THE MODEL'S REPLY" not in stand_in.last_prompt
    assert second.prompt.messages[0] == first.prompt.messages[0]
    assert "Fares rise." in stand_in.last_prompt
    assert (second.parent_id, second.model) == (first.id, "chosen")
    assert (second.inputs, second.sources) == (first.inputs, first.sources)
    assert engine.get_run(second.id) == second


def test_notes_add_up_in_order_and_any_can_be_dropped(engine, stand_in, first):
    second = engine.revise(first.id, "Be formal.")
    third = engine.revise(second.id, "Be chatty.")
    prompt = stand_in.last_prompt
    assert prompt.index("later one wins") < prompt.index("Be formal.") < prompt.index("Be chatty.")
    fourth = engine.revise(third.id, drop_notes=[second.notes[0].id])
    assert fourth.notes == third.notes[1:]
    assert "Be formal." not in stand_in.last_prompt
    assert texts(engine.revise(second.id, "A branch.")) == ["Be formal.", "A branch."]


@pytest.mark.parametrize(
    ("draft", "standing", "carried"),
    [("MY TEXT", None, False), ("MY TEXT", True, True), (None, None, True), (None, False, False)],
)
def test_a_note_on_a_draft_applies_once_unless_standing(
    engine, stand_in, first, draft, standing, carried
):
    second = engine.revise(first.id, "Cut the end.", draft=draft, standing=standing)
    assert ('"""\nMY TEXT\n"""' in stand_in.last_prompt) == bool(draft)
    assert (second.draft, second.notes[0].standing) == (draft, carried)
    engine.revise(second.id, "Next.")
    assert ("Cut the end." in stand_in.last_prompt) == carried
    assert "MY TEXT" not in stand_in.last_prompt


def test_a_revision_keeps_the_recipe_as_it_was(engine, stand_in, team):
    path = team("house", "inputs: {v: number}\ninstructions: Old {{ v }}.")
    first = engine.run("house", inputs={"v": "1.10"})
    team("house", "instructions: New.")
    assert engine.run("house").recipe_version != first.recipe_version
    path.unlink()
    assert engine.revise(first.id, "Shorter.").recipe_version == first.recipe_version
    assert stand_in.last_prompt.startswith("Old 1.10.")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"note": " \n"}, "invalid_request"),
        ({"note": "x", "draft": ""}, "invalid_request"),
        ({"note": "\ud800"}, "invalid_request"),
        ({"note": "x" * 20_001}, "request_too_large"),
        ({"note": "x", "draft": "x" * 1_000_001}, "request_too_large"),
        ({"note": "x", "drop_notes": ["note_0"]}, "unknown_note"),
    ],
)
def test_a_bad_revision_is_refused_before_any_call(engine, stand_in, first, arguments, code):
    with pytest.raises(RecipeEngineError) as refusal:
        engine.revise(first.id, **arguments)
    assert (refusal.value.code, len(stand_in.requests)) == (code, 1)
