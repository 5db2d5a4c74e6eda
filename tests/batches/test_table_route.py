"""A spreadsheet that is read over HTTP, with the files that it names."""

import pytest

from tests.api.conftest import client, start_server  # noqa: F401
from tests.stand_in import eventually

RECIPE = """
instructions: "Write {{ words }} words."
inputs: {words: {type: integer, default: 50, label: Length}}
sources: {release: {}}
"""
TABLE = "Monday's list\n\nRelease;LENGTH;Desk\nFares rise.;30;a\npr\\Ferry.TXT;;b\nlost.pdf;;c\n"


@pytest.fixture
def read(client, team):  # noqa: F811
    team("brief", RECIPE)

    def read(table, **files):
        uploads = (client.post("/v1/sources", files={"file": each}) for each in files.values())
        form = {"recipe": "brief", "sources": [each.json()["id"] for each in uploads]}
        return client.post("/v1/batches/table", data=form, files={"file": ("t.csv", table)}).json()

    return read


def test_its_rows_start_a_batch_under_their_own_numbers(client, read, stand_in):  # noqa: F811
    table = read(TABLE, a=("ferry.txt", "A new ferry."))
    assert (table["unused_columns"], stand_in.requests) == (["Desk"], [])
    assert "'lost.pdf' has not been added" in table["rows"][2]["error"]["message"]

    rows = [each["request"] for each in table["rows"][:2]]
    batch = client.post("/v1/batches", json={"recipe": "brief", "rows": rows}).json()
    assert [each["number"] for each in batch["rows"]] == [4, 5]
    eventually(lambda: len(stand_in.requests) == 2)
    first, second = sorted(each.text for each in stand_in.requests)
    assert "Write 30 words." in first
    assert "Fares rise." in first
    assert "A new ferry." in second
    assert client.post("/v1/batches", json={"recipe": "brief", "rows": rows * 2}).status_code == 422


def test_a_name_that_fits_two_files_is_refused(read):
    [row] = read("release\nferry", a=("ferry.txt", "One."), b=("ferry.md", "Two."))["rows"]
    assert "Several of the files may be 'ferry'" in row["error"]["message"]


def test_a_table_with_too_many_rows_is_refused(read):
    assert read("release\n" + "Fares rise.\n" * 1001)["error"]["code"] == "request_too_large"
