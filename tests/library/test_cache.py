import pytest

from recipe_engine import Engine, Settings
from recipe_engine.library.library import Library
from tests.library.cases import write_files

FILES = {
    "a/post.yaml": "{include: _house, style: style.yml, instructions: Post.}",
    "b/_house.yaml": "requirements: [A]",
    "a/style.yml": "imports: [more.csv]",
    "a/more.csv": "avoid,use\na,b",
}


@pytest.fixture
def library(tmp_path):
    write_files(tmp_path, {**FILES, "first/_other.yaml": ""})
    return Library([tmp_path / "first", tmp_path / "a", tmp_path / "b"])


@pytest.mark.parametrize(
    "edit",
    [
        {"a/post.yaml": "instructions: Other."},
        {"b/_house.yaml": "requirements: [A, B]"},
        {"a/style.yml": "rules: [{expected: c, pattern: d}]"},
        {"a/more.csv": "avoid,use\na,other"},
        {"a/_house.yaml": "requirements: [Nearer.]"},
        {"first/post.yml": "instructions: Earlier."},
    ],
)
def test_a_recipe_is_kept_until_something_that_it_depends_on_changes(
    library, tmp_path, monkeypatch, edit
):
    monkeypatch.setattr("recipe_engine.library.cache.SETTLING_SECONDS", -60)
    before = library.listed("post")
    assert library.listed("post") is before
    write_files(tmp_path, edit)
    assert library.listed("post") != before


def test_a_file_that_was_just_written_is_not_trusted_to_show_its_next_edit(library, monkeypatch):
    monkeypatch.setattr("recipe_engine.library.cache.SETTLING_SECONDS", 60)
    assert library.listed("post") is not library.listed("post")


def test_a_caller_that_changes_its_recipe_changes_no_one_elses(engine):
    engine.get_recipe("news-brief-en").inputs.clear()
    assert engine.get_recipe("news-brief-en").inputs


def test_looking_for_saved_recipes_creates_no_database(tmp_path):
    with Engine(Settings(home=tmp_path)) as engine:
        assert engine.list_recipes().data[0] == engine.get_recipe("company-results-en")
    assert list(tmp_path.iterdir()) == []
