import csv
import io
import json
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from recipe_engine import Settings
from recipe_engine.batches.queries import read_batches
from recipe_engine.db.database import Database
from recipe_engine.db.store import Store
from recipe_engine.teams.limits import Limits, set_limits
from tests.cli.conftest import recipe as recipe
from tests.stand_in import error, says


@pytest.fixture
def batch(recipe):
    """Saves a table, unless it is None, and runs `notice` on it."""

    def run(table, *options, name="t.csv", exits=0):
        if table is not None:
            Path(name).write_bytes(table if isinstance(table, bytes) else table.encode())
        return recipe("batch", "notice", name, *options, exits=exits)

    return run


@pytest.fixture
def store():
    yield (store := Store(Database(Settings()), "default"))
    store.database.close()


def batches_in(store):
    with store.scope() as scope:
        return read_batches(scope, 10, None).data


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def workbook(**sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([each[0] if isinstance(each, tuple) else each for each in row])
            for column, each in enumerate(row, 1):
                if isinstance(each, tuple):
                    sheet.cell(sheet.max_row, column).number_format = each[1]
    book.save(content)
    return content.getvalue()


TEXT = "運賃が上がります, 来月から; 全線"
DAY = datetime.fromisoformat("2027-05-14 09:30")
SAVED_AS = {
    "plain": (f'release,max_words,day\n"{TEXT}",1200,2027-05-14', 2),
    "shift-jis": (f'プレスリリース,字数,day\r\n"{TEXT}","1,200",2027/5/14 0:00'.encode("cp932"), 2),
    "utf-16": (
        f"ﾌﾟﾚｽﾘﾘｰｽ\tＭａｘ Ｗｏｒｄｓ\tDAY\n{TEXT}\t１２００\t2027年5月14日".encode("utf-16"),
        2,
    ),
    "title": (f'\ufeffRelease\n\n;release;max_words;day\n;;;\n;"{TEXT}";1200;2027-05-14\n\n', 5),
    "hint": (f"sep=|\nrelease|max_words|day\n{TEXT}|1200|14 May 2027", 2),
    "excel": (
        workbook(
            Help=[["Fill in the next sheet."], ["day", "The day of the event"]],
            Rows=[["May"], [], ["release", "字数", "day"], [], [TEXT, (1200, '#,##0"字"'), DAY]],
        ),
        5,
    ),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_table_is_read_as_people_save_it(batch, stand_in, form):
    table, number = SAVED_AS[form]
    assert batch(table, "--dry-run").stdout == (
        f'Row {number}: max_words=1200 day="2027-05-14" release="プレスリリース: {TEXT}"\n'
    )
    assert stand_in.requests == []


def test_one_column_is_not_split_and_may_hold_a_long_source(batch, stand_in):
    texts = ["Fares rise; buses too | trams", "Up 5, said Ann.", "Long. " * 30_000 + "End."]
    written = rows_of(batch("\n".join(["release", *texts]), "--concurrency", "1").stdout)
    assert [text in each.text for text, each in zip(texts, stand_in.requests, strict=True)] == [
        True
    ] * 3
    assert "".join(v for k, v in written[2].items() if k.startswith("release")) == texts[2]


@pytest.mark.parametrize(
    ("table", "options", "said"),
    [
        ("text,n\na,1", [], "It takes: 'release' (プレスリリース)"),
        ("relase,day\na,2027-05-14", [], "No column is headed 'release'"),
        ("release,字数,max_words\na,1,2", [], "Two columns"),
        ("release,day\n", [], "no rows below its header"),
        ('release,day\na,\n"We win" he said,\n', [], "Row 3 of t.csv has a stray quotation mark"),
        ("release\na", ["-i", "max_word=1"], "Did you mean 'max_words'?"),
        ("release\na", ["-o", "./t.csv"], "would overwrite"),
        (workbook(A=[["release"], ["a"]], B=[["release"], ["b"]]), [], "'A', 'B'. Name one"),
        (workbook(May=[["release"], ["a"]]), ["--sheet", "June"], "no sheet 'June'"),
        (b"%PDF-1.7", [], "is no table"),
    ],
    ids=range(10),
)
def test_a_fault_of_the_whole_table_calls_no_model(batch, stand_in, table, options, said):
    assert said in batch(table, *options, exits=1).stderr
    assert stand_in.requests == []


def test_a_cell_is_a_file_or_text_and_never_a_misspelt_name(batch, tmp_path):
    Path("desk/in").mkdir(parents=True)
    for name in ("ferry notice.txt", "in/bus.txt"):
        Path("desk", name).write_text("Fares rise.")
    cells = {
        "ferry notice.txt": ["ferry notice.txt"],
        "in\\bus.txt\nferry notice.txt": ["bus.txt", "ferry notice.txt"],
        "Tickets are at example.com": ["プレスリリース"],
        "Read https://example.com/fares.pdf": ["プレスリリース"],
        "Fares rise.\nferry notice.txt": ["プレスリリース"],
        "fery notice.txt": "Did you mean 'ferry notice.txt'?",
        "Ferry notice": "Did you mean 'ferry notice.txt'?",
        "tram.pfd": "There is no file",
        "運賃．ＰＤＦ": "There is no file",
        "../release.txt": "outside the table's folder",
        str(tmp_path / "release.txt"): "outside the table's folder",
        "https://example.com/fares": "is not fetched",
        "#N/A": "Mend its formula",
    }
    table = "\n".join(["release", *(f'"{cell}"' for cell in cells)])
    read = json.loads(batch(table, "--dry-run", "--json", name="desk/t.csv", exits=1).stdout)
    for expected, row in zip(cells.values(), read["rows"], strict=True):
        if isinstance(expected, list):
            assert [source["name"] for source in row["sources"]] == expected
        else:
            assert expected in row["error"]["message"]


@pytest.mark.usefixtures("on_both_databases")
def test_bad_rows_stop_no_other_and_are_run_again_alone(batch, stand_in):
    table = "desk,release,max_words,angel\nA,Fares rise.,\n\nB,spoilt,\nC,Buses.,many\nD,a,1,b,c\n"
    first = batch(table, "-i", "max_words=80", exits=1)
    rows = rows_of(first.stdout)
    assert [(row["desk"], row["status"], row["draft"]) for row in rows] == [
        ("A", "succeeded", "A draft."),
        *((desk, "failed", "") for desk in "BCD"),
    ]
    for said in ("row 4: ", "row 5: Input 'max_words'", "row 6: It has more", "mean 'angle'?"):
        assert said in first.stderr
    assert ["Write 80 words" in each.text for each in stand_in.requests] == [True, True]

    mended = "release,max_words\nBuses.,60\nMended.,\nFares rise.,\nFares rise.,"
    again = json.loads(batch(mended, "-i", "max_words=80", "--json", name="new.csv").stdout)
    assert (again["counts"]["succeeded"], len(stand_in.requests)) == (4, 5)
    run_ids = [row["run_id"] for row in again["rows"]]
    assert (rows[0]["run_id"] in run_ids, len(set(run_ids))) == (True, 4)
    batch(None, "-i", "max_words=80", "--fresh", name="new.csv")
    assert len(stand_in.requests) == 9


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_the_results_hold_no_formula_lose_no_text_and_can_be_run_again(batch, stand_in, name):
    draft = "=1+1 は 77 円。_x0041_ " + "😀" * 17_000
    stand_in.will(says(draft))
    batch("=head,status,release,n\n@SUM(A1),old,- Fares rise.,-5", "-o", name)
    if name.endswith("csv"):
        assert Path(name).read_bytes().startswith(b"\xef\xbb\xbf")
        [row] = rows_of(Path(name).read_text(encoding="utf-8-sig"))
        mark = "'"
    else:
        header, cells = openpyxl.load_workbook(name).active.rows
        assert "f" not in {cell.data_type for cell in (*header, *cells)}
        texts = (str(cell.value).replace("_x005F_", "_") for cell in cells)
        row, mark = dict(zip((cell.value for cell in header), texts, strict=True)), ""
    assert (row[f"{mark}=head"], row["n"]) == (f"{mark}@SUM(A1)", "-5")
    assert (row["status"], row["result_status"]) == ("old", "succeeded")
    assert row["draft"] + row["draft (part 2)"] == mark + draft
    assert "[77" in row["failed_checks"]

    [again] = rows_of(batch(None, name=name).stdout)
    assert (again["run_id"], len(again), len(stand_in.requests)) == (row["run_id"], len(row), 1)


def test_limits_refuse_a_model_and_only_pace_the_rows(batch, stand_in, store, monkeypatch):
    monkeypatch.setattr("recipe_engine.teams.limits.WINDOW_SECONDS", 1)
    with store.scope() as scope:
        set_limits(scope, Limits(allowed_models=["stand-*"], runs_per_minute=2))
    assert "may not use" in batch("release\nOne\nTwo", "--model", "large", exits=1).stderr
    stand_in.will(*[error(429)] * 12, says("A draft."))
    assert "2 succeeded" in batch(None).stderr
    assert len(batches_in(store)) == 1
