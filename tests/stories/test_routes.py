import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import repeat

import docx
import pytest

from recipe_engine import Settings
from recipe_engine.benchmark.speed.search import fill
from recipe_engine.db.database import Database
from recipe_engine.db.store import Store
from recipe_engine.db.tables import sources
from recipe_engine.editing import service
from tests.api.test_deleting import SECRET, is_stored
from tests.databases import connected, sql
from tests.stand_in import error, eventually, says
from tests.stories.conftest import FALSE, SOURCE, TRUE, failed

pytestmark = pytest.mark.usefixtures("on_both_databases")


def upload(client, name, text):
    return client.post("/v1/sources", files={"file": (name, text)}).json()["id"]


def start(client, *given):
    body = {"sources": list(given) or [{"text": SOURCE}]}
    return f"/v1/stories/{client.post('/v1/recipes/brief/runs', json=body).json()['story_id']}"


def save(client, story, text, base, **more):
    return client.put(f"{story}/text", json={"text": text, "base_version": base, **more})


def code(response):
    return response.status_code, response.json()["error"]["code"]


def found(client, words, **more):
    page = client.get("/v1/stories", params={"q": words, **more}).json()
    return [each["title"] for each in page["data"]]


def test_a_story_goes_from_upload_to_its_fact_sheet(client, stand_in, keys):
    client.headers["Authorization"] = f"Bearer {keys.create('desk', 'writer', 'Ann Lee').key}"
    story = start(client, {"id": upload(client, "release.txt", SOURCE)})

    edited = save(client, story, text := f"{FALSE} It has 40 crew. It is 52 metres long.", 1).json()
    assert (edited["version"], edited["edited"]["name"]) == (2, "Ann Lee")
    assert failed(edited) == ["£9 million", "40", "52 metres"]
    assert client.get(f"{story}/export").text == f"{text}\n"

    stand_in.will(says(text))
    crew = {
        "id": upload(
            client, "crew.vtt", "WEBVTT\n\n00:01:05.000 --> 00:01:09.000\nWe have 40 crew."
        )
    }
    client.post(f"/v1/runs/{edited['run_id']}/revisions", json={"sources": [crew]})
    assert text in stand_in.last_prompt
    assert failed(client.get(story).json()) == ["£9 million", "52 metres"]

    stand_in.will(says(mended := text.replace(" It cost £9 million.", "")))
    repair = client.post(f"{story}/revisions", json={"repair": True}).json()
    assert [each["role"] for each in stand_in.requests[-1].body["messages"]] == ["system", "user"]
    assert "“£9 million” No source has this figure" in stand_in.last_prompt
    now = client.get(story).json()
    assert (repair["story_version"], now["text"], failed(now)) == (4, mended, ["52 metres"])

    assert code(client.put(f"{story}/sign-off", json={"version": 4})) == (409, "open_findings")
    [finding] = [each["id"] for each in now["findings"] if each["status"] == "failed"]
    client.put(
        f"{story}/acceptances/{finding}", json={"name": "Tom", "reason": "I *measured* | it."}
    )
    assert (
        client.put(f"{story}/sign-off", json={"version": 4}).json()["sign_off"]["name"] == "Ann Lee"
    )

    sheet = docx.Document(io.BytesIO(client.get(f"{story}/fact-sheet").content))
    rows = {
        row.cells[0].text: [cell.text for cell in row.cells[1:]] for row in sheet.tables[0].rows
    }
    assert rows["40"][1:3] == ["crew.vtt, 00:01:05", "We have 40 crew."]
    assert rows["52 metres"][0].startswith("FAILED")
    assert rows["52 metres"][3].startswith("Tom, ")
    assert rows["52 metres"][3].endswith(": I *measured* | it.")
    assert any(each.text.startswith("Signed off: Ann Lee") for each in sheet.paragraphs)
    kinds = [each["kind"] for each in client.get(f"{story}/versions").json()["data"]]
    assert kinds == ["repair", "draft", "edit", "draft"]
    assert client.get(f"/v1/runs/{edited['run_id']}").json()["output"] == TRUE


def test_of_saves_from_one_version_only_one_goes_through(client):
    story = start(client)
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda n: save(client, story, f"Text {'i' * n}", 1), range(6)))
    [won] = [each.json() for each in answers if each.is_success]
    lost = [each.json()["error"] for each in answers if each.status_code == 409]
    assert [(e["code"], e["text"], e["current_version"]) for e in lost] == 5 * [
        ("version_conflict", won["text"], 2)
    ]
    assert save(client, story, won["text"], 1).json()["version"] == 2


def test_an_acceptance_lasts_while_its_sentence_does_and_an_edit_undoes_a_sign_off(client):
    story = start(client)
    [finding] = [
        f for f in save(client, story, FALSE, 1).json()["findings"] if f["status"] == "failed"
    ]
    path = f"{story}/acceptances/{finding['id']}"
    assert code(client.put(path, json={"reason": "Fine."})) == (422, "invalid_request")
    assert code(client.put(path, json={"name": "Ann", "reason": " "})) == (422, "invalid_request")
    client.put(path, json={"name": "Ann", "reason": "Confirmed."})
    assert code(client.put(f"{story}/sign-off", json={"name": "A", "version": 1}))[0] == 409
    client.put(f"{story}/sign-off", json={"name": "Ann", "version": 2})
    assert save(client, story, FALSE, 2).json()["sign_off"]

    def accepted(text, base):
        saved = save(client, story, text, base).json()
        assert saved["sign_off"] is None
        return [each["accepted"]["name"] for each in saved["findings"] if each["accepted"]]

    assert accepted(FALSE.replace("New ferry", "A ferry at last"), 2) == ["Ann"]
    assert accepted(FALSE.replace("It cost", "The pier cost"), 3) == []
    assert accepted(FALSE, 4) == []


def test_versions_outlive_a_run_between_them(client, stand_in):
    story = start(client)
    stand_in.will(says(f"Second {SECRET}."))
    middle = client.post(f"{story}/revisions", json={"note": "Again."}).json()["id"]
    stand_in.will(says("Third."))
    last = client.post(f"{story}/revisions", json={"note": "Once more."}).json()["id"]
    client.delete(f"/v1/runs/{middle}")
    assert [each["version"] for each in client.get(f"{story}/versions").json()["data"]] == [3, 1]
    assert not is_stored()
    client.delete(f"/v1/runs/{last}")
    assert (client.get(story).json()["text"], found(client, "third")) == (TRUE, [])
    assert save(client, story, "By hand: 180.", 1).json()["version"] == 4
    client.delete(f"/v1/runs/{client.get(story).json()['run_id']}")
    assert failed(save(client, story, "By hand: 190.", 4).json()) == ["190"]


def test_a_failed_run_has_a_story_that_can_be_written_by_hand(client, stand_in):
    stand_in.will(error(400, "No."))
    story = start(client)
    assert code(client.get(f"{story}/export")) == (409, "no_draft")
    assert failed(save(client, story, FALSE, 0).json()) == ["£9 million"]


def test_an_own_text_is_checked_with_no_call_and_can_be_repaired(client, stand_in):
    body, key = {"text": FALSE, "sources": [{"text": SOURCE}]}, {"Idempotency-Key": "once"}
    story, again = (client.post("/v1/stories", json=body, headers=key).json() for _ in range(2))
    assert (failed(story), again["id"], stand_in.requests) == (["£9 million"], story["id"], [])
    path = f"/v1/stories/{story['id']}"
    assert client.post(f"{path}/revisions", json={"repair": True}).json()["story_version"] == 2
    with_fact = save(client, path, FALSE, 2, facts="It cost £9 million, the trust said.").json()
    assert not failed(with_fact)
    assert "<td>The editor's word</td>" in client.get(f"{path}/fact-sheet?format=html").text


def test_search_finds_words_of_the_current_text_and_names_of_sources(client):
    for text in (
        "# Café fares\n\nFerries cost 1,200.",
        "# 東京都の予算\n\nバス路線を廃止。ＡＩも導入。",
    ):
        client.post(
            "/v1/stories", json={"text": text, "sources": [{"text": "x", "name": "議事録.pdf"}]}
        )
    english, japanese = ["Café fares"], ["東京都の予算"]
    for words in ("CAFE", "ferry fare", "1200", 'ferries" *', "\0ferry"):
        assert found(client, words) == english
    for words in ("予算", "都", "ﾊﾞｽ路線", "廃止　予算", "ai"):
        assert found(client, words) == japanese
    for words in ("ferry 予算", "パス", "算予", "NEAR(", "'&|!"):
        assert found(client, words) == []
    assert found(client, "議事録") == found(client, "") == japanese + english
    first = client.get("/v1/stories?q=pdf&limit=1").json()
    assert found(client, "pdf", cursor=first["next"]) == english
    save(client, f"/v1/stories/{first['data'][0]['id']}", "京都の祭り", 1)
    assert (found(client, "予算"), found(client, "祭")) == ([], ["京都の祭り"])
    for bad in ({"q": "a" * 201}, {"cursor": "x"}, {"cursor": "9" * 19}, {"limit": 0}):
        assert code(client.get("/v1/stories", params=bad)) == (422, "invalid_request")


@pytest.mark.parametrize("deleted_before", [False, True])
def test_a_source_takes_its_stories_along(client, stand_in, deleted_before):
    source = upload(client, f"{SECRET}.txt", f"{SECRET} paid £5.")
    stand_in.will(says(f"{SECRET} paid £5."))
    story = start(client, {"id": source})
    changes = {"sources": [{"text": "Other."}], "drop_sources": [source]}
    save(client, story, f"Yes, {SECRET}.", 1, **changes)
    client.post("/v1/stories", json={"text": f"Mine: {SECRET}", "sources": [{"id": source}]})
    listed = {each["id"]: each for each in client.get("/v1/sources").json()["data"]}
    assert (listed[source]["story_count"], len(listed[source]["stories"])) == (2, 2)
    if deleted_before:
        client.delete(f"/v1/sources/{source}")
    assert client.delete(f"/v1/sources/{source}?with_stories=true").status_code == 204
    assert not is_stored()
    assert (
        client.get("/v1/stories").json()["data"] == client.get("/v1/sources").json()["data"] == []
    )
    assert sql("SELECT count(*) FROM story_terms") == [(0,)]


def test_a_story_keeps_nothing_of_a_deleted_source_but_can_be_edited(client):
    source = upload(client, f"{SECRET}.txt", f"{SECRET} says that the fare is £4.20.")
    story = start(client, {"id": source})
    save(client, story, FALSE, 1)
    client.delete(f"/v1/sources/{source}")
    assert (is_stored(), found(client, SECRET)) == (False, [])
    saved = save(client, story, TRUE, 2).json()
    assert (saved["text"], [each["verdict"] for each in saved["findings"]]) == (
        TRUE,
        ["unverified"],
    )
    assert code(client.put(f"{story}/sign-off", json={"name": "A", "version": 3})) == (
        409,
        "not_checked",
    )
    changes = {"sources": [{"text": SOURCE}], "drop_sources": [source]}
    assert failed(save(client, story, FALSE, 3, **changes).json()) == ["£9 million"]


def test_deleting_a_tone_sample_leaves_checking_on(client):
    sample = upload(client, f"{SECRET}.txt", SECRET)
    story = start(client, {"text": SOURCE}, {"id": sample, "slot": "sample"})
    before = client.get(story).json()
    client.delete(f"/v1/sources/{sample}")
    assert (client.get(story).json()["findings"], is_stored()) == (before["findings"], False)
    assert failed(save(client, story, FALSE, 1).json()) == ["£9 million"]
    checked = client.post("/v1/checks", json={"draft": FALSE, "run_id": before["run_id"]})
    assert failed(checked.json()) == ["£9 million"]
    assert client.post(f"{story}/revisions", json={"repair": True}).status_code == 201


def test_only_an_upload_that_nothing_uses_expires(start_server):
    client = start_server()
    in_story, in_form, forgotten = (upload(client, name, name) for name in "abc")
    start(client, {"id": in_story})
    with connected() as connection:
        connection.execute(sources.update().values(used_at=datetime.now(UTC) - timedelta(days=31)))
    client.post("/v1/recipes/brief/compose", json={"sources": [{"id": in_form}]})

    def expiring():
        return {s["id"]: bool(s["expires_at"]) for s in client.get("/v1/sources").json()["data"]}

    assert expiring() == {in_story: False, in_form: True, forgotten: True}
    start_server()
    eventually(lambda: expiring() == {in_story: False, in_form: True})


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        ({"text": "x" * 1_000_001}, "request_too_large"),
        ({"inputs": {"max_words": "many"}}, "invalid_input"),
        ({"drop_sources": ["src_none"]}, "unknown_source"),
        ({"facts": [" "]}, "invalid_request"),
        ({"sources": [{"text": "x", "slot": "(facts)"}]}, "invalid_sources"),
        ({"name": "a\0b"}, "invalid_request"),
        ({"base_version": 10**30}, "version_conflict"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_edit_changes_nothing(client, body, refusal):
    story = start(client)
    before = client.get(story).json()
    answer = client.put(f"{story}/text", json={"text": "New.", "base_version": 1, **body})
    assert (answer.json()["error"]["code"], client.get(story).json()) == (refusal, before)


def test_a_worker_repairs_in_the_background(client):
    story = start(client)
    save(client, story, FALSE, 1)
    client.post(f"{story}/revisions", json={"repair": True, "background": True})
    eventually(lambda: client.get(story).json()["version"] == 3)
    assert client.get(story).json()["text"] == TRUE


def test_a_check_does_not_bring_back_a_source_that_was_deleted_meanwhile(
    client, engine, monkeypatch
):
    source = upload(client, "release.txt", f"{SECRET} says that the fare is £4.20.")
    story, check = start(client, {"id": source}), service.new_check

    def after_a_delete(*arguments):
        engine.delete_source(source)
        return check(*arguments)

    monkeypatch.setattr(service, "new_check", after_a_delete)
    assert (save(client, story, FALSE, 1).json()["text"], is_stored()) == (FALSE, False)


def test_a_search_reaches_past_the_newest_stories(client):
    client.post("/v1/stories", json={"text": "An old scoop"})
    with closing(Database(Settings())) as database:
        fill(Store(database, "default"), 1000, repeat("Filler"))
    assert found(client, "scoop") == ["An old scoop"]
    assert len(found(client, "filler")) == 50


def versions(client, story):
    return [each["text"] for each in client.get(f"{story}/versions").json()["data"]]


def test_a_save_replaces_only_its_editors_own_step(client):
    story = start(client)
    save(client, story, "Early.", 1, replace=True, name="Ann")
    save(client, story, "Late.", 2, replace=True, name="Ann")
    assert versions(client, story) == ["Late.", TRUE]
    save(client, story, "Signed.", 3, replace=True, name="Bo")
    client.put(f"{story}/sign-off", json={"version": 4, "name": "Ann"}).raise_for_status()
    save(client, story, "Last.", 4, replace=True, name="Bo")
    assert versions(client, story) == ["Last.", "Signed.", "Late.", TRUE]
    assert found(client, "last") == ["Last."]


def test_a_text_that_was_sent_for_revision_is_not_replaced(client, stand_in):
    story = start(client)
    save(client, story, "Early.", 1)
    stand_in.will(error(400))
    client.post(f"{story}/revisions", json={"note": "Cut."})
    save(client, story, "Late.", 2, replace=True)
    assert versions(client, story) == ["Late.", "Early.", TRUE]


def test_a_text_is_set_aside_once_and_changes_nothing_else(client):
    story = start(client)
    before = client.get(story).json()
    for _ in range(2):
        aside = client.post(f"{story}/versions", json={"text": "Mine."}).json()
        assert (aside["version"], aside["findings"][0]["verdict"]) == (2, "unverified")
    assert (client.get(story).json(), versions(client, story)) == (before, ["Mine.", TRUE])
    assert save(client, story, "Later.", 1).json()["version"] == 3


def test_filters_hold_with_and_without_a_search_over_pages(client, monkeypatch):
    monkeypatch.setattr("recipe_engine.stories.queries._HITS_AT_ONCE", 2)
    for number in range(7):
        body = {"text": f"Ferry {number}", "recipe": "plain" if number % 3 == 0 else None}
        story = client.post("/v1/stories", json=body).json()
        if number < 2:
            client.put(f"/v1/stories/{story['id']}/sign-off", json={"version": 1, "name": "Ann"})
    for words in ("", "ferry"):
        assert found(client, words, signed_off=True) == ["Ferry 1", "Ferry 0"]
        assert found(client, words, signed_off=False, recipe="plain") == ["Ferry 6", "Ferry 3"]
        first = client.get("/v1/stories", params={"q": words, "recipe": "plain", "limit": 2}).json()
        assert found(client, words, recipe="plain", cursor=first["next"]) == ["Ferry 0"]


def test_a_story_gives_its_own_recipe_and_runs(client, team):
    story, _ = start(client), start(client)
    team("brief", "instructions: Changed.")
    assert client.get(f"{story}/recipe").json()["requirements"]
    runs = client.get("/v1/runs", params={"story": story.rpartition("/")[2]}).json()["data"]
    assert [each["id"] for each in runs] == [client.get(story).json()["run_id"]]


def test_a_file_can_be_read_without_being_stored(client):
    read = client.post("/v1/sources?store=false", files={"file": ("a.txt", SECRET)}).json()
    assert (read["text"], client.get("/v1/sources").json()["data"]) == (SECRET, [])
