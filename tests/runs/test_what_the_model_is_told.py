"""The dictionary, the day of publication, time codes and withheld passages, in a prompt."""

import re
from datetime import datetime

import pytest

from recipe_engine import read_bytes, read_text
from recipe_engine.runs.stated_requirements import MOST_STYLE_RULES
from tests.stand_in import says

CAPTIONS = b"""WEBVTT

00:00:02.000 --> 00:00:07.000
<v Ann Lee>The bridge closes in spring for repairs.

00:01:08.000 --> 00:01:12.000
<v Bo Kim>Nobody told the shopkeepers about it.
"""
EMBARGOED = "EMBARGOED UNTIL 10:00 GMT, 14 May 2097\n\nThe ferry carries 180 passengers."


def prompt_text(prompt):
    return "\n".join(message.content for message in prompt.messages)


def test_the_dictionary_is_listed_and_a_long_one_starts_with_what_applies(engine, team, tmp_path):
    rows = "".join(f"word{n}x,term{n}x\n" for n in range(MOST_STYLE_RULES + 50))
    (tmp_path / "house.csv").write_text(f"avoid,use\n{rows}prior to,before\n")
    recipe = tmp_path / "edit.yaml"
    recipe.write_text(
        "instructions: Edit.\nstyle: house.csv\nrequirements: [{text: T, check: style}]"
    )
    text = prompt_text(engine.compose(recipe, read_text("Prior to the vote.")))
    assert "prior to → before\n  word0x → term0x" in text
    assert text.count("x → ") == MOST_STYLE_RULES - 1


def test_the_day_of_publication_is_today_unless_it_is_given(engine):
    source, today = read_text("運賃が上がる。"), datetime.now().astimezone()
    given = engine.compose("news-brief-ja", source, inputs={"publication_date": "2027/5/14"})
    assert "掲載日は2027年5月14日です。" in prompt_text(given)
    assert f"{today.day} {today:%B %Y}" in prompt_text(engine.compose("news-brief-en", source))
    assert "published" not in prompt_text(engine.compose("plain", source))


@pytest.mark.parametrize(
    ("day", "verdict"),
    [(None, "off_record"), ("2097-05-14", "off_record"), ("2097-05-16", "exact")],
)
def test_an_embargo_must_have_ended_before_the_day_of_publication(engine, day, verdict):
    options = {"inputs": {"publication_date": day}, "judge": "none"}
    source = read_text(EMBARGOED)
    found = engine.check("It carries 180.", source, recipe="news-brief-en", **options).findings
    assert [each.verdict for each in found if each.check == "numbers"] == [verdict]
    prompt = engine.compose("news-brief-en", source, **options)
    assert EMBARGOED in prompt_text(prompt)
    assert any("embargoed until" in each for each in prompt.warnings) == (verdict != "exact")


@pytest.mark.parametrize(("recipe", "hides"), [("interview-en", True), ("copy-edit-en", False)])
def test_what_is_off_the_record_is_left_out_with_a_warning(engine, recipe, hides):
    source = read_text(
        "Ann: We have 40, sorry, 14 staff. Off the record, Stroud quit over his pay.\n\nBo: Why?"
    )
    prompt = engine.compose(recipe, source)
    assert ("Stroud" not in prompt_text(prompt), len(prompt.warnings)) == (hides, int(hides))
    assert "We have 40, sorry, 14 staff." in prompt_text(prompt)
    assert "Stroud" not in str(prompt.warnings)


def test_time_codes_are_shown_only_where_a_slot_asks(engine):
    source = read_bytes(CAPTIONS, "talk.vtt")
    assert "[00:01:08] Bo Kim: Nobody" in prompt_text(
        engine.compose("transcript-cleanup-en", source)
    )
    assert "00:01:08" not in prompt_text(engine.compose("interview-en", source))


@pytest.mark.parametrize(
    ("time_code", "status"),
    [("00:01:08", "passed"), ("00:00:02", "skipped"), ("00:01:09", "failed")],
)
def test_a_time_code_must_be_that_of_its_words(engine, time_code, status):
    draft = f"Nobody told the shopkeepers about it. [{time_code}]"
    found = engine.check(draft, read_bytes(CAPTIONS, "talk.vtt"), judge="none").findings
    assert [each.status for each in found if each.check == "numbers"] == [status]


@pytest.mark.parametrize("mark", ["[to confirm: the cost]", "【要確認：費用】"])
def test_a_gap_is_never_verified(engine, mark):
    found = engine.check(f"It opens. {mark}", read_text("It opens."), judge="none").findings
    assert [(each.verdict, each.text) for each in found if each.span] == [("unverified", mark)]


def test_a_secret_of_two_words_is_withheld_too(engine):
    source = read_text("Ann: We have 14 staff. Off the record, Stroud quit.\n\nBo: Why?")
    assert "Stroud" not in prompt_text(engine.compose("interview-en", source))


def test_a_repair_states_each_fault_once_in_the_recipes_language(engine, stand_in):
    stand_in.will(says("# 値上げ\n\n弊社は値上げする。\n\n弊社は続ける。"))
    run = engine.run("news-brief-ja", read_text("運賃を値上げする。"))
    engine.revise(run.id, repair=True)
    faults = stand_in.last_prompt.partition("照合で見つかった")[2]
    assert faults.count("“弊社”") == 1
    assert not re.search("[A-Za-z]", faults)
