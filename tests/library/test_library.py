import pytest

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.yaml.problems import InvalidRecipeError
from recipe_engine.library.library import Library
from tests.library.cases import write_files

OFFICIAL = {"news-brief-en", "news-brief-ja"}


@pytest.fixture
def team(tmp_path):
    write_files(tmp_path, {"team/post.yaml": "instructions: Post.", "out.yaml": "instructions: X"})
    return tmp_path / "team"


def ids(recipes):
    return {recipe.id for recipe in recipes}


def test_the_official_recipes_work_and_each_has_an_example():
    listing = Library([]).all()
    assert listing.broken == []
    assert ids(listing.data) >= OFFICIAL
    assert all(each.examples and each.id.endswith(f"-{each.language}") for each in listing.data)


def test_an_edit_takes_effect_without_a_restart(team):
    library = Library([team])
    before = library.get("post")
    write_files(team, {"post.yaml": "instructions: Edit.", "new.yml": "instructions: New."})
    assert library.get("post").instructions == "Edit."
    assert library.get("post").version != before.version
    assert library.get("new").instructions == "New."
    (team / "post.yaml").unlink()
    assert "post" not in ids(library.all().data)


@pytest.mark.parametrize("edit", [{"_house.yaml": "requirements: [B]"}, {"style.csv": "a,c"}])
def test_the_version_follows_includes_and_the_style_file(team, edit):
    recipe = "{include: _house, style: style.csv, instructions: Post.}"
    write_files(team, {"post.yaml": recipe, "_house.yaml": "requirements: [A]", "style.csv": "a,b"})
    library = Library([team])
    before = library.get("post").version
    write_files(team, edit)
    assert library.get("post").version != before


def test_comments_layout_and_stated_defaults_leave_the_version_alone(team):
    library = Library([team])
    respelt = "# For the desk.\n{candidates: 1, output: markdown, instructions: 'Post.'}"
    assert library.parse(respelt).version == library.get("post").version


def test_the_first_team_folder_wins_over_later_ones_and_the_official_recipe(tmp_path):
    write_files(tmp_path, {f"{n}/news-brief-en.yaml": f"instructions: {n}" for n in "ab"})
    library = Library([tmp_path / "a", tmp_path / "b"])
    assert library.get("news-brief-en").instructions == "a"
    assert [each.instructions for each in library.all().data if each.id == "news-brief-en"] == ["a"]


def test_a_broken_team_recipe_does_not_fall_back_to_the_official_one(team):
    write_files(team, {"news-brief-en.yaml": "titel: Ours"})
    with pytest.raises(InvalidRecipeError):
        Library([team]).get("news-brief-en")


def test_a_broken_file_hides_no_other_and_is_named(team):
    write_files(team, {"syntax.yaml": "instructions: [", "key.yaml": "instruction: Post."})
    (team / "binary.yaml").write_bytes(bytes(range(256)))
    (team / "folder.yaml").mkdir()
    (team / "loop.yaml").symlink_to("loop.yaml")
    listing = Library([team]).all()
    assert ids(listing.data) >= {"post", *OFFICIAL}
    assert ids(listing.broken) == {"syntax", "key", "binary", "folder", "loop"}
    for broken in listing.broken:
        assert broken.problems[0].file == broken.file == str(team / f"{broken.id}.yaml")


def test_a_missing_team_folder_is_named(tmp_path):
    [broken] = Library([tmp_path / "gone"]).all().broken
    assert "RECIPE_PATH" in broken.problems[0].cure


def test_shared_parts_and_hidden_files_are_not_listed(team):
    part = "requirements: [Be fair.]"
    write_files(team, {"_house.yaml": part, "legal.yaml": part, "._post.yaml": "\0"})
    write_files(team, {"post.yaml": "{include: legal, instructions: Post.}"})
    listing = Library([team]).all()
    assert listing.broken == []
    assert not ids(listing.data) & {"_house", "legal"}


def test_a_shared_part_can_be_checked_by_itself(team):
    write_files(team, {"_good.yaml": "requirements: [A]", "_bad.yaml": "requirement: [A]"})
    listing = Library([]).load_each([team / "_good.yaml", team / "_bad.yaml"])
    assert (listing.data, ids(listing.broken)) == ([], {"_bad"})


@pytest.mark.parametrize("encoding", ["cp932", "utf-16"])
def test_a_recipe_saved_by_a_windows_editor(team, encoding):
    text = "プレスリリースをもとに、一般の読者に向けた短信を書いてください。"
    (team / "短信.yaml").write_text(f"instructions: {text}\n", encoding=encoding)
    assert Library([team]).get("短信").instructions == text


@pytest.mark.parametrize(
    "name", ["../out", "../out.yaml", "{}/out", "{}/out.yaml", "out", "\0", ""]
)
def test_an_id_cannot_name_a_path(team, name, monkeypatch):
    monkeypatch.chdir(team.parent)
    with pytest.raises(RecipeEngineError) as caught:
        Library([team]).get(name.format(team.parent))
    assert caught.value.code == "recipe_not_found"


def test_a_misspelt_id_gets_a_suggestion():
    with pytest.raises(RecipeEngineError, match="Did you mean 'news-brief-en'"):
        Library([]).get("news-breif-en")


def test_find_takes_an_id_a_path_or_a_file_in_the_working_folder(team, monkeypatch):
    monkeypatch.chdir(team.parent)
    library = Library([team])
    found = [
        library.find(name).id for name in ("post", "team/post.yaml", "out", team / "post.yaml")
    ]
    assert found == ["post", "post", "out", "post"]
    with pytest.raises(RecipeEngineError, match="no recipe file"):
        library.find("gone.yaml")


@pytest.mark.parametrize(
    "line",
    [
        "style: post.yaml",
        "examples: [{sources: {source: {file: post.yaml}}}]",
        "include: ../out.yaml",
        "include: OUTSIDE",
    ],
)
def test_unsaved_yaml_cannot_name_files(team, line, monkeypatch):
    monkeypatch.chdir(team)
    line = line.replace("OUTSIDE", str(team.parent / "out.yaml"))
    with pytest.raises(InvalidRecipeError, match=r"cannot name a file|outside the recipe folders"):
        Library([team]).parse(f"instructions: Post.\n{line}")


def test_unsaved_yaml_can_include_a_shared_part(team):
    write_files(team, {"_house.yaml": "requirements: [Be fair.]"})
    recipe = Library([team]).parse("{include: _house, instructions: Post.}")
    assert [each.text for each in recipe.requirements] == ["Be fair."]


def test_a_link_cannot_lead_out_of_the_recipe_folders(team):
    (team / "style.csv").symlink_to(team.parent / "out.yaml")
    write_files(team, {"post.yaml": "{style: style.csv, instructions: Post.}"})
    with pytest.raises(InvalidRecipeError, match="outside the recipe folders"):
        Library([team]).get("post")
