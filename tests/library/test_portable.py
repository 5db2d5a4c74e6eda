import pytest

from recipe_engine.library.library import Library
from recipe_engine.library.portable import portable_yaml
from tests.library.cases import each_case, load, write_files

TEXT = "  Indented: # no comment\n\n「二行目」 {{ x }}\n"
HEAD = "# Top\ntitle: True\ndescription: 010\ninstructions: 2024-13-45 # Beside\n"
CHECK = "[{max_words: 5}, quotes]"
HEAD += f"requirements: [{{text: A, check: {CHECK}}}]\n"


def copy_of(folder, text):
    others = {"a.txt": TEXT, "style/house-en.csv": "a,b", "parts/_p.yaml": "requirements: [A]"}
    write_files(folder, {"r.yaml": text, **others})
    library = Library([folder])
    copied = portable_yaml(folder / "r.yaml", library.folders, lambda p: p.read_text("utf-8"))
    return library.get("r"), library.parse(copied), copied


@pytest.mark.parametrize(
    "examples",
    [
        "[{sources: {source: {file: a.txt}}}] # Why",
        "\n- sources: {source: {file: a.txt}} # Why\n  name: A",
        "\n- sources:\n    source:\n      file: a.txt # Why\n\n  name: A",
        "\n- sources:\n    source:\n      file: a.txt\n      # Why\n  name: A",
        "\n- sources:\n    # Why\n    source: [{file: a.txt}, {file: a.txt, text: }]",
        "\n- sources: &same {source: {file: a.txt}}\n# Why\n- sources: *same",
    ],
)
def test_an_example_gets_its_files_text_and_all_else_stays(tmp_path, examples):
    original, copy, text = copy_of(tmp_path, f"{HEAD}examples: {examples}\n")
    assert {each.text for one in copy.examples for each in one.sources["source"]} == {TEXT}
    apart = {"id", "version", "examples"}
    assert copy.model_dump(exclude=apart) == original.model_dump(exclude=apart)
    assert all(comment in text for comment in ("# Top", "# Beside", "# Why"))
    assert CHECK in text


@each_case(lambda case: "problems" not in case)
def test_every_valid_recipe_of_the_specification_can_be_copied(case, tmp_path):
    original, library = load(case, tmp_path), Library([tmp_path])
    text = portable_yaml(tmp_path / "recipe.yaml", library.folders, lambda _: TEXT)
    apart = {"id", "version", "examples", "style"}
    assert library.parse(text).model_dump(exclude=apart) == original.model_dump(exclude=apart)


def test_a_file_that_names_no_other_is_given_as_it_is(tmp_path):
    text = "instructions:    Post.\ninclude: ~\nstyle: null\nrequirements:\n-   A\n---\n"
    assert copy_of(tmp_path, text)[2] == text


def test_a_teams_dictionary_is_kept_and_not_swapped_for_the_official_one(tmp_path):
    original, copy, _ = copy_of(tmp_path, f"{HEAD}style: style/house-en.csv")
    assert [rule.avoid for rule in copy.house_style.rules] == ["a"]
    assert (copy.house_style, copy.style) == (original.house_style, f"recipe:{original.id}")


def test_an_include_by_path_gets_a_name_within_the_folders(tmp_path):
    original, copy, _ = copy_of(tmp_path, f"{HEAD}include: style/../parts/_p")
    assert copy.version == original.version
