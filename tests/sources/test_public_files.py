"""Files made by others, each with what a right reading holds.

`sources` has ordinary files, and `misread` has kinds that other readers are reported to get wrong.
"""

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
        yield pytest.param("", {}, id="no-data")
        return
    for group in ("sources", "misread"):
        listed = json.loads(Path(folder, group, "expected.json").read_text(encoding="utf-8"))
        for name, expected in listed.items():
            yield pytest.param(f"{group}/{name}", expected, id=f"{group}/{name}")


def comparable(text):
    return re.sub(r'[\s|*_\\#,;"]', "", unicodedata.normalize("NFKC", text))


def faults(text, expected):
    plain = comparable(text)
    return [
        *(f"lacks {each}" for each in expected["contains"] if comparable(each) not in plain),
        *(f"has {each}" for each in expected.get("absent", []) if comparable(each) in plain),
        *(f"has {each}" for each in expected.get("absent_before_nfkc", []) if each in text),
    ]


@pytest.mark.parametrize(("name", "expected"), list(expectations()))
def test_reads_right(public_data, name, expected, request, make_engine):
    path = public_data / name
    if cause := expected.get("refuse"):
        request.getfixturevalue("without_ocr")  # Only then is a scan refused.
        with pytest.raises(RecipeEngineError) as refusal:
            read_file(path)
        assert refusal.value.code == CODES[cause]
        return
    try:
        source = read_file(path)
    except RecipeEngineError as error:
        said, wrong = error.message, [error.message]
    else:
        said, wrong = " ".join(source.warnings), faults(source.text, expected)
    if not ("or_says" in expected and expected["or_says"] in said):
        assert wrong == []
    if draft := expected.get("draft_must_pass"):
        findings = make_engine().check(draft, sources=[source], judge="none").findings
        assert [each.message for each in findings if each.status == "failed"] == []
