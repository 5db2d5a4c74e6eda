import pytest

from recipe_engine import RecipeEngineError, read_text
from recipe_engine.runs.lengths import length_in
from tests.stand_in import error, says
from tests.stories.conftest import BRIEF, FALSE, SOURCE, TRUE, failed


@pytest.fixture
def run(engine):
    return engine.run("brief", read_text(SOURCE))


def words(count):
    return says(" ".join(["word"] * count))


@pytest.mark.parametrize(
    ("note", "length"),
    [
        ("Make it 250 words", ("words", None, 250)),
        ("cut it to 40", (None, None, 40)),
        ("Trim to 40, please.", (None, None, 40)),
        ("Lead with the fare, and keep it under 1,200 words.", ("words", None, 1200)),
        ("Make it a 300-word piece.", ("words", None, 300)),
        ("About 200 words.", ("words", None, 220)),
        ("No more than 90 words.", ("words", None, 90)),
        ("Don't go over 90 words.", ("words", None, 90)),
        ("At least 300 words.", ("words", 300, None)),
        ("Between 200 and 250 words.", ("words", 200, 250)),
        ("Cut it from 300 to 200 words.", ("words", None, 200)),
        ("４００字以内にして", ("chars", None, 400)),
        ("600〜800字で。", ("chars", 600, 800)),
        ("500文字以上に増やす", ("chars", 500, None)),
        ("300字に削って", ("chars", None, 300)),
        ("Cut 50 words.", None),
        ("Shorten it by 50 words.", None),
        ("Make it 50 words shorter.", None),
        ("Add 30 words on the fare.", None),
        ("Keep the headline under 10 words.", None),
        ("Say that fares were cut to 40.", None),
        ("Make it clear that the toll rose to 40.", None),
        ("Mention his 2,000-word essay.", None),
        ("50字削って", None),
        ("見出しは20字以内に", None),
        ("3語の標語に触れて", None),
    ],
)
def test_a_note_states_the_length_of_the_whole_text_or_none(note, length):
    assert length_in(note) == length


@pytest.mark.parametrize(
    ("note", "count", "faults"),
    [
        ("Make it 250 words.", 240, []),
        ("cut it to 40", 86, ["max_words"]),
        ("Make it 800 words.", 700, []),
        ("At least 300 words.", 200, ["min_words"]),
    ],
)
def test_a_length_in_a_note_moves_the_check_and_lasts(engine, run, stand_in, note, count, faults):
    stand_in.will(words(count))
    revised = engine.revise(run.id, note)
    assert failed(revised) == faults
    assert "moved the length check" in revised.warnings[0]
    later = engine.revise(revised.id, "Use British spelling.")
    assert (failed(later), later.warnings) == (faults, ())
    assert failed(engine.recheck(later.id, later.output)) == faults


def test_a_length_that_is_set_as_an_input_replaces_that_of_a_note(engine, run, stand_in):
    stand_in.will(words(240))
    revised = engine.revise(
        engine.revise(run.id, "Make it 250 words.").id, inputs={"max_words": 99}
    )
    assert (failed(revised), revised.notes) == (["max_words"], ())
    assert "250" not in stand_in.last_prompt


def test_facts_are_evidence_and_last_until_they_are_dropped(engine, run, stand_in):
    stand_in.will(says("The fare is £4.30."))
    revised = engine.revise(run.id, facts="The fare is £4.30, confirmed by phone.")
    assert revised.findings[0].evidence.source == "The editor's word"
    assert not failed(engine.revise(run.id, "From the first run again."))
    assert "confirmed by phone" in stand_in.last_prompt
    assert failed(engine.revise(run.story_id, drop_sources=revised.sources[-1].id)) == ["£4.30"]


def test_a_revision_can_take_the_newest_recipe(engine, run, team, stand_in):
    team("brief", BRIEF.replace("Write a brief.", "Write a flash.").replace("150", "60"))
    assert engine.revise(run.id, "Again.").recipe_version == run.recipe_version
    assert engine.revise(run.id, version="latest").inputs == {"max_words": 60}
    assert "Write a flash." in stand_in.last_prompt


@pytest.mark.parametrize(
    ("note", "from_text", "is_sent"),
    [
        ("Cut the last paragraph.", None, True),
        ("最後の段落を削る。", None, True),
        ("Lead with the fare.", None, False),
        ("Lead with the fare.", True, True),
        ("Cut the last paragraph.", False, False),
    ],
)
def test_the_text_is_sent_where_a_note_needs_it(engine, run, stand_in, note, from_text, is_sent):
    engine.revise(run.id, note, from_text=from_text)
    assert (TRUE in stand_in.last_prompt) == is_sent


def test_corrections_by_hand_carry_through_later_revisions(engine, run, stand_in):
    engine.stories.edit(run.story_id, "My own words.", 1)
    stand_in.will(says("My own words, revised."))
    engine.revise(run.id, "Lead with the fare.")
    assert "My own words." in stand_in.last_prompt
    engine.revise(run.story_id, "Use British spelling.")
    assert "My own words, revised." in stand_in.last_prompt


def test_a_draft_does_not_replace_an_edit_made_while_it_was_written(
    engine, make_engine, run, stand_in
):
    def after_an_edit(_):
        make_engine().stories.edit(run.story_id, "A colleague's text.", 1)
        return says("The model's text.")

    stand_in.will(after_an_edit)
    revised = engine.revise(run.id, "Again.")
    assert engine.stories.get(run.story_id).text == "A colleague's text."
    assert engine.stories.get(run.story_id, version=revised.story_version).text == revised.output
    assert "keeps the newer text" in revised.warnings[0]


@pytest.mark.parametrize(
    "reply", [FALSE, FALSE.replace("£9", "£8"), "OK.", f"{TRUE} {'word ' * 200}"], ids=range(4)
)
def test_a_repair_that_is_no_better_is_not_kept(engine, run, stand_in, reply):
    engine.stories.edit(run.story_id, FALSE, 1)
    stand_in.will(says(reply))
    repair = engine.revise(run.id, repair=True)
    assert (repair.story_version, engine.stories.get(run.story_id).version) == (None, 2)
    assert "no better" in repair.warnings[0]


def test_a_repair_needs_an_open_failure_and_changes_nothing_else(engine, run):
    story = engine.stories.edit(run.story_id, FALSE, 1)
    with pytest.raises(RecipeEngineError, match="changes nothing else"):
        engine.revise(run.id, "And cut it.", repair=True)
    [finding] = [each for each in story.findings if each.is_open]
    engine.stories.accept(story.id, finding.id, name="Ann", reason="Confirmed.")
    with pytest.raises(RecipeEngineError, match="nothing to repair"):
        engine.revise(run.id, repair=True)


@pytest.mark.parametrize(
    ("replies", "output", "calls"),
    [
        ([TRUE], TRUE, 1),
        ([FALSE, TRUE], TRUE, 2),
        ([FALSE, "OK.", TRUE], TRUE, 3),
        ([FALSE, "OK.", "OK."], FALSE, 3),
        ([FALSE, None], FALSE, 2),
    ],
    ids=range(5),
)
def test_a_recipe_can_repair_by_itself(engine, team, stand_in, replies, output, calls):
    team("brief", f"{BRIEF}repairs: 2")
    stand_in.will(*(says(each) if each else error(400, "No.") for each in replies))
    run = engine.run("brief", read_text(SOURCE))
    assert (run.status, run.output, len(stand_in.requests)) == ("succeeded", output, calls)
    assert [each.repair for each in run.candidates] == [False] + [True] * (calls - 1)


def test_the_commands_take_a_story_to_its_fact_sheet(recipe, tmp_path, stand_in, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in (("source.txt", SOURCE), ("mine.md", FALSE), ("edit.md", f"{FALSE} Soon.")):
        (tmp_path / name).write_text(text, encoding="utf-8")
    recipe("story", "new", "mine.md", "source.txt")
    story = recipe("stories", "ferry").stdout.split()[0]
    assert story in recipe("sources").stdout
    told = recipe("story", "save", story, "edit.md", "--base", "1", "--name", "Ann").stderr
    assert "version 2, edited by Ann" in told
    assert (
        "now at version 2"
        in recipe("story", "save", story, "mine.md", "--base", "1", exits=1).stderr
    )
    [finding] = [line.split()[0] for line in told.splitlines() if "failed, not accepted" in line]
    recipe("story", "accept", story, finding, "Seen the invoice.", "--name", "Tom")
    recipe("story", "sign-off", story, "2", "--name", "Tom")
    recipe("story", "fact-sheet", story, "-o", "sheet.html", "--language", "ja")
    assert "校了：Tom" in (tmp_path / "sheet.html").read_text(encoding="utf-8")
    recipe("story", "accept", story, finding, "--undo")
    assert "version 3" in recipe("revise", story, "--repair").stderr
    assert recipe("story", "show", story).stdout == f"{TRUE}\n"
    assert len(recipe("story", "versions", story).stdout.splitlines()) == 3
    recipe("delete", story)
    assert "No source" in recipe("sources").stdout
