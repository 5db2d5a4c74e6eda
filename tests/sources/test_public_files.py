"""Ordinary files made by others, each with what a right reading holds."""

import json
import os
import re
import unicodedata
from pathlib import Path

import pytest

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.sources.reading import read_file

CODES = {"no text layer": "source_no_text", "password": "source_password"}


def expectations():
    folder = os.environ.get("RECIPE_TEST_DATA")
    if not folder:
        return [pytest.param("", {}, id="no-data")]
    listed = json.loads(Path(folder, "sources", "expected.json").read_text(encoding="utf-8"))
    return [pytest.param(name, expected, id=name) for name, expected in listed.items()]


def comparable(text):
    return re.sub(r'[\s|*_\\#,;"]', "", unicodedata.normalize("NFKC", text))


@pytest.mark.parametrize(("name", "expected"), expectations())
def test_reads_right(public_data, name, expected):
    path = public_data / "sources" / name
    if cause := expected.get("refuse"):
        with pytest.raises(RecipeEngineError, match=cause) as refusal:
            read_file(path)
        assert refusal.value.code == CODES[cause]
        return
    text = comparable(read_file(path).text)
    assert [words for words in expected["contains"] if comparable(words) not in text] == []
    assert [words for words in expected.get("absent", []) if comparable(words) in text] == []
