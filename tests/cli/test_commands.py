import json
from pathlib import Path

import pytest

from recipe_engine.benchmark.speed.samples import sample_pdf
from tests.stand_in import says


def test_only_the_draft_goes_to_standard_output(recipe):
    result = recipe("run", "news-brief-en", "release.txt")
    assert result.stdout == "A draft.\n"
    run_id = json.loads(recipe("runs", "--json").stdout)["data"][0]["id"]
    assert f"{run_id} succeeded: stand-in" in result.stderr
    assert recipe("runs").stdout.startswith(run_id)
    assert "Source: release=release.txt\n\nA draft.\n" in recipe("runs", run_id).stdout


def test_sources_by_slot_and_from_standard_input(recipe):
    Path("a=b.txt").write_text("Odd name.")
    arguments = ("release.txt", "samples=-", "a=b.txt", "-i", "angle=x=y", "--json")
    run = json.loads(recipe("run", "news-brief-en", *arguments, stdin="Old news.").stdout)
    placed = {each["name"]: each["slot"] for each in run["sources"]}
    assert placed == {"release.txt": "release", "a=b.txt": "release", "Standard input": "samples"}
    assert run["inputs"]["angle"] == "x=y"


def test_a_repeated_input_is_a_list(recipe, team):
    team("tags", "inputs: {tag: list}\ninstructions: \"{{ tag | join('/') }}\"")
    assert recipe("compose", "tags", "-i", "tag=a, b", "-i", "tag=c").stdout == "a, b/c\n"


def test_a_failed_run_exits_1_and_does_not_overwrite_a_good_draft(recipe, stand_in):
    assert recipe("run", "plain", "-o", "draft.md").stdout == ""
    stand_in.will(says("Half a", finish="length"))
    result = recipe("run", "plain", "-o", "draft.md", exits=1)
    assert (result.stdout, Path("draft.md").read_text()) == ("Half a\n", "A draft.\n")
    assert "cut off" in result.stderr


@pytest.mark.parametrize("file", ["missing/draft.md", ".", "release.txt", "release.txt/x"])
def test_a_bad_output_file_is_refused_before_the_call(recipe, stand_in, file):
    recipe("run", "plain", "release.txt", "-o", file, exits=1)
    assert (stand_in.requests, Path("release.txt").read_text()) == ([], "Fares rise.")


def test_revise_with_a_draft_and_drop_a_note(recipe, stand_in):
    first = json.loads(recipe("run", "plain", "--json").stdout)
    Path("mine.md").write_text("My text.")
    arguments = ("Cut.", "--draft", "mine.md", "--standing", "-o", "mine.md", "--json")
    second = json.loads(recipe("revise", first["id"], *arguments).stdout)
    assert "My text." in stand_in.last_prompt
    assert (second["notes"][0]["standing"], Path("mine.md").read_text()) == (True, "A draft.\n")
    recipe("revise", second["id"], "--drop-note", second["notes"][0]["id"], "--anew")
    assert stand_in.last_prompt == "Write it up."


def test_the_starter_validates_and_runs_and_is_never_overwritten(recipe):
    assert recipe("new", "mine").stdout == "mine.yaml\n"
    assert recipe("validate", "mine.yaml").stdout == "mine: valid\n"
    assert recipe("run", "mine", "release.txt").stdout == "A draft.\n"
    Path("mine.yaml").write_text("instructions: Edited.")
    recipe("new", "mine", exits=1)
    assert Path("mine.yaml").read_text() == "instructions: Edited."


def test_list_and_validate_name_a_broken_recipe(recipe, team):
    path = team("broken", "title: x\ninstructons: y")
    listed = recipe("list")
    *working, last = [line.split()[0] for line in listed.stdout.splitlines()]
    assert ("plain" in working, last) == (True, "broken")
    assert f"{path}:2: Unknown key 'instructons'" in listed.stderr
    checked = recipe("validate", str(path.parent), "news-brief-en", exits=1).stdout
    assert checked.splitlines() == [
        "plain: valid",
        "news-brief-en: valid",
        f"{path}:2: Unknown key 'instructons'. Did you mean 'instructions'?",
    ]


def test_show_and_read(recipe):
    assert "max_words integer default: 150" in " ".join(
        recipe("show", "news-brief-en").stdout.split()
    )
    assert json.loads(recipe("show", "news-brief-ja", "--json").stdout)["language"] == "ja"
    assert recipe("read", "release.txt").stdout == "Fares rise.\n"
    assert json.loads(recipe("read", "-", "--json", stdin="港の運賃").stdout)["text"] == "港の運賃"


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (("show", "news-breif-en"), "recipe_not_found"),
        (("validate", "missing"), "recipe_not_found"),
        (("read", "missing.pdf"), "source_not_found"),
        (("compose", "news-brief-en"), "invalid_sources"),
        (("run", "plain", "-i", "size=1"), "invalid_input"),
        (("revise", "run_0", "Shorter."), "run_not_found"),
        (("runs", "run_\udcff"), "run_not_found"),
    ],
)
def test_a_refusal_exits_1(recipe, arguments, code):
    plain = recipe(*arguments, exits=1)
    error = json.loads(recipe(*arguments, "--json", exits=1).stdout)["error"]
    assert (error["code"], plain.stdout, plain.stderr) == (code, "", f"Error: {error['message']}\n")


@pytest.mark.parametrize(
    "arguments",
    [
        ("run",),
        ("run", "plain", "-i", "no-value"),
        ("run", "plain", "-", "-"),
        ("run", "news-brief-en", "-i", "angle=a", "-i", "angle=b"),
        ("revise", "run_0"),
        ("new", "../elsewhere"),
    ],
)
def test_wrong_usage_exits_2(recipe, arguments):
    assert "Usage:" in recipe(*arguments, exits=2).stderr


def test_the_server_binds_only_to_loopback(recipe):
    assert "loopback" in recipe("serve", "--host", "0.0.0.0", exits=1).stderr


def test_a_draft_is_sent_as_typed(recipe, stand_in):
    first = json.loads(recipe("run", "plain", "--json").stdout)
    Path("mine.html").write_text(page := '<h1>Fares</h1>\n<p>They <a href="/x">rise</a>.</p>')
    recipe("revise", first["id"], "Cut.", "--draft", "mine.html")
    assert page in stand_in.last_prompt


def test_a_draft_that_is_no_text_file_is_not_overwritten_with_text(recipe, stand_in):
    first = json.loads(recipe("run", "plain", "--json").stdout)
    Path("mine.pdf").write_bytes(sample_pdf(1))
    recipe("revise", first["id"], "Cut.", "--draft", "mine.pdf", "-o", "mine.pdf", exits=1)
    recipe("revise", first["id"], "Cut.", "--draft", "mine.pdf")
    assert recipe("read", "mine.pdf").stdout in stand_in.last_prompt
