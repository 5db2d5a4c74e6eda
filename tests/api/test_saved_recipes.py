from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from recipe_engine import Settings
from recipe_engine.db.database import Database
from recipe_engine.editing.blocking_runs import BlockingRunService
from recipe_engine.library.library import Library
from recipe_engine.runs.examples import example_requests
from recipe_engine.teams.keys import Keys

OURS = "/v1/recipes/ours"


def save(client, text, path=OURS, headers=None, **more):
    return client.put(path, json={"yaml": text, **more}, headers=headers)


def history(client):
    return client.get(f"{OURS}/versions").json()["data"]


def prompt(client, **body):
    return client.post(f"{OURS}/compose", json=body).json()["messages"][0]["content"]


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def test_every_save_is_kept_and_can_be_pinned_and_brought_back(on_both_databases, client, team):
    team("_house", "requirements: [Be fair.]")
    texts = ["include: _house\r\ninstructions: One.  # 一\n", "instructions: Two."]
    first, second = (save(client, text) for text in texts)
    assert (first.status_code, second.status_code) == (201, 200)
    assert second.json() == client.get(OURS).json()
    old = first.json()["version"]
    team("_house", "requirements: [Be brief.]")

    for version in (old, 1, "1"):
        assert client.get(OURS, params={"version": version}).json() == first.json()
        assert "Be fair." in prompt(client, version=version)
    run = client.post(f"{OURS}/runs", json={"version": old}).json()
    assert (run["status"], run["recipe_version"]) == ("succeeded", old)
    assert "Two." in prompt(client)

    back = client.post(f"{OURS}/rollback", json={"version": old, "base_version": 2}).json()
    assert (back["number"], back["version"]) == (3, old)
    assert "Be fair." in prompt(client)
    saves = [(each["number"], each["yaml"], each["restored_from"]) for each in history(client)]
    assert saves == [(3, texts[0], 1), (2, texts[1], None), (1, texts[0], None)]
    page = client.get(f"{OURS}/versions?limit=2").json()
    assert client.get(f"{OURS}/versions?cursor={page['next']}").json()["data"][0]["number"] == 1
    save(client, client.get(f"{OURS}/yaml").json()["yaml"])
    assert "Be brief." in prompt(client)

    for version in ("9", "f" * 16, "", "\0", "9" * 5000):
        assert refusal(client.get(OURS, params={"version": version})) == (404, "version_not_found")
    for route in ("versions", "yaml", "yaml?version=1"):
        assert refusal(client.get(f"/v1/recipes/nope/{route}")) == (404, "recipe_not_found")


def test_a_stale_base_is_refused_with_the_current_version(client):
    first = save(client, "instructions: One.", base_version=0)
    version = first.json()["version"]
    assert save(client, "instructions: One. # Why", base_version=version).json()["number"] == 2
    for stale in (
        save(client, "instructions: X", base_version=1),
        save(client, "instructions: X", base_version=0),
        save(client, "instructions: X", base_version="f" * 16),
        save(client, "instructions: X", headers={"If-Match": first.headers["ETag"]}),
        client.post(f"{OURS}/rollback", json={"version": 1, "base_version": 1}),
    ):
        error = stale.json()["error"]
        assert refusal(stale) == (409, "version_conflict")
        assert (error["current_version"], error["current_number"]) == (version, 2)
    for tag in ('W/"2"', '"1", "3"', "*"):
        assert save(client, "instructions: X", headers={"If-Match": tag}).status_code == 200
    file = client.get("/v1/recipes/plain").json()["version"]
    assert save(client, "instructions: X", "/v1/recipes/plain", base_version=file).is_success


@pytest.mark.parametrize(("base", "kept"), [({}, 8), ({"base_version": 0}, 1)])
def test_racing_saves_are_kept_or_refused_and_never_lost(on_both_databases, client, base, kept):
    texts = [f"instructions: Number {n}." for n in range(8)]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda text: save(client, text, **base), texts))
    statuses = sorted(each.status_code for each in answers)
    assert statuses == [200] * (kept - 1) + [201] + [409] * (8 - kept)
    accepted = {text for text, answer in zip(texts, answers, strict=True) if answer.is_success}
    assert {each["yaml"] for each in history(client)} == accepted
    assert [each["number"] for each in history(client)] == list(range(kept, 0, -1))


def test_a_recipe_that_is_sent_learns_nothing_of_the_servers_files(client, team, tmp_path):
    folder = team("accounts", "CANARY: CANARY").parent
    team("_house", "requirements: [Be fair.]")
    team("_broken", "requirements: ['{{ nobody }}']")
    (tmp_path / "out.yaml").write_text("requirements: [CANARY]")
    (folder / "_link.yaml").symlink_to(tmp_path / "out.yaml")
    (folder / "words.csv").write_text("CANARY,b")
    for line in (
        *("include: accounts", "include: _link", "include: _broken", "include: style/house-ja.yml"),
        *("include: ../out", "include: ../team/_house", f"include: {folder}/_house"),
        *(
            "style: words.csv",
            "style: recipe:plain",
            "style: recipe:../x",
            "style: examples/ferry.txt",
            "style: style/../style/house-en.csv",
        ),
        "examples: [{sources: {source: {file: examples/ferry.txt}}}]",
        "examples: [{sources: {source: {file: style/house-en.csv}}}]",
        *("model: a.gguf", "model: {name: 'embedded:hf:a/b/c.GGUF '}", "# \0"),
    ):
        refused = save(client, f"instructions: Post.\n{line}")
        assert refusal(refused) == (422, "invalid_recipe"), line
        [problem] = refused.json()["error"]["problems"]
        assert (problem["file"], problem["line"]) == ("ours.yaml", 2), line
        assert "CANARY" not in refused.text
        assert str(tmp_path) in line or str(tmp_path) not in refused.text
    half = rb'{"yaml": "instructions: A # \ud800"}'
    sent = client.put(OURS, content=half, headers={"Content-Type": "application/json"})
    assert sent.status_code == 422
    for name in ("_part", ".a", "a b", "a.yaml", "a%00", "a%0A", "a%5Cb", "a" * 81):
        assert save(client, "instructions: A", f"/v1/recipes/{name}").status_code == 422, name
    assert {each["origin"] for each in client.get("/v1/recipes").json()["data"]} == {
        *("official", "file")
    }


def test_a_copy_of_each_official_recipe_saves_and_gives_the_same_requests(client, engine):
    official = Library([])
    with closing(BlockingRunService(Settings())) as service:
        library = service.library
        for recipe in official.all().data:
            text = client.get(f"/v1/recipes/{recipe.id}/yaml").json()["yaml"]
            saved = save(client, text, f"/v1/recipes/我が-{recipe.id}")
            assert saved.status_code == 201, saved.text
            comments = [
                line
                for line in official.path_of(recipe.id).read_text("utf-8").splitlines()
                if line.lstrip().startswith("#")
            ]
            assert set(comments) <= set(text.splitlines())
            copies = example_requests(library, f"我が-{recipe.id}")
            for (_, copy, _), (_, order, _) in zip(
                copies, example_requests(official, recipe.id), strict=True
            ):
                assert (copy.rendered, copy.recipe.house_style) == (
                    order.rendered,
                    recipe.house_style,
                )
                given = [(each.slot, each.source.text.strip()) for each in copy.sources]
                assert given == [(each.slot, each.source.text.strip()) for each in order.sources]
            body = {"sources": [{"slot": slot, "text": text} for slot, text in given]}
            path = f"/v1/recipes/我が-{recipe.id}/runs"
            run = client.post(path, json={**body, "inputs": recipe.examples[-1].inputs})
            assert run.status_code == 201, run.text
            found = engine.get_recipe(f"我が-{recipe.id}")
            assert engine._recipe(found).version == saved.json()["version"]


def test_a_saved_recipe_wins_everywhere_in_its_workspace_and_nowhere_else(client, make_engine):
    with closing(Database(Settings())) as database:
        author, writer, other = (
            {"Authorization": f"Bearer {Keys(database).create(*who).key}"}
            for who in (("a", "author", "Ann"), ("a", "writer", ""), ("b", "admin", ""))
        )
    text = "instructions: Ours.\nrequirements: [{text: Short., check: {max_words: 1}}]"
    path = "/v1/recipes/plain"
    assert refusal(save(client, text, path, writer)) == (403, "forbidden")
    version = save(client, text, path, author).json()["version"]
    rollback = client.post(f"{path}/rollback", json={"version": 1}, headers=writer)
    assert refusal(rollback) == (403, "forbidden")

    client.headers.update(writer)
    listed = [each for each in client.get("/v1/recipes").json()["data"] if each["id"] == "plain"]
    assert [(each["origin"], each["version"]) for each in listed] == [("saved", version)]
    assert client.get(f"{path}/versions").json()["data"][0]["saved_by"] == "Ann"
    checked = client.post("/v1/checks", json={"draft": "Two words", "recipe": "plain"}).json()
    assert [each["status"] for each in checked["findings"]] == ["failed"]
    chat = {"model": "plain", "messages": [{"role": "user", "content": "Fares rise."}]}
    client.post("/v1/chat/completions", json=chat)
    assert client.get("/v1/runs").json()["data"][0]["recipe_version"] == version
    assert make_engine(workspace="a").run("plain").recipe_version == version

    client.headers.update(other)
    assert client.get(path).json()["origin"] == make_engine().get_recipe("plain").origin == "file"
    assert client.get(f"{path}/versions").json()["data"] == []
    assert refusal(client.get(path, params={"version": version})) == (404, "version_not_found")


def test_a_retired_recipe_gives_way_to_the_official_one_and_can_come_back(client):
    path = "/v1/recipes/news-brief-en"
    assert client.delete(path).json()["error"]["code"] == "not_saved"
    official = client.get(path).json()
    client.put(path, json={"yaml": "instructions: Ours."})
    story = client.post(f"{path}/runs").json()["story_id"]
    assert [client.delete(path).status_code for _ in range(2)] == [204, 204]
    assert client.get(path).json() == official
    assert [r["id"] for r in client.get("/v1/recipes?retired=true").json()["data"]] == [
        official["id"]
    ]
    revised = client.post(f"/v1/stories/{story}/revisions", json={"note": "Cut."}).json()
    assert revised["prompt"]["messages"][0]["content"].startswith("Ours.")
    assert client.post(f"{path}/restore").json()["instructions"] == "Ours."
    assert [s["retired"] for s in client.get(f"{path}/versions").json()["data"]] == [
        False,
        True,
        False,
    ]
    client.delete(path)
    again = {"yaml": "instructions: Again.", "base_version": official["version"]}
    assert client.put(path, json=again).json()["number"] == 5


def test_a_retired_recipe_with_no_file_is_gone_from_use(client):
    client.put("/v1/recipes/ours", json={"yaml": "instructions: Ours."})
    client.delete("/v1/recipes/ours")
    assert client.post("/v1/recipes/ours/runs").status_code == 404
    assert "ours" not in [each["id"] for each in client.get("/v1/recipes").json()["data"]]
    assert len(client.get("/v1/recipes/ours/versions").json()["data"]) == 2


def test_unsaved_yaml_runs_as_a_trial_on_its_example(client, stand_in, sign_in):
    yaml = "instructions: Try.\nexamples: [{name: Fares, sources: {source: {text: Fares rise.}}}]"
    for example in (1, "Fares"):
        run = client.post("/v1/recipes/trial", json={"yaml": yaml, "example": example}).json()
        assert (run["status"], "Fares rise." in stand_in.last_prompt) == ("succeeded", True)
    assert client.post("/v1/recipes/trial", json={"yaml": yaml, "example": 2}).status_code == 404
    assert run["recipe_id"] not in client.get("/v1/recipes").text
    writer = sign_in("default", "writer")
    assert client.post("/v1/recipes/trial", json={"yaml": yaml}, headers=writer).status_code == 403


TONE = "inputs: {tone: {type: choice, choices: [formal, casual], default: formal}}\n"
GO = "instructions: Go.\nrequirements: "


@pytest.mark.parametrize(
    ("yaml", "said"),
    [
        ("title: ' '\ninstructions: Go.", "The title is empty."),
        (GO + "[{text: A, check: {min_words: 200, max_words: 100}}]", "No draft"),
        (GO + "[{text: A, check: {max_chars: 9}}, {text: B, check: {min_chars: 10}}]", "No draft"),
        (
            GO + "[{text: A, check: {headings: 2}}, {text: B, check: {headings: {min: 3}}}]",
            "No draft",
        ),
        (
            TONE + "instructions: \"{% if tone == 'formel' %}A{% endif %}B\"",
            "Did you mean 'formal'?",
        ),
        (TONE + "instructions: \"{% if 'Formal' != tone %}A{% endif %}B\"", "not a choice"),
        (TONE + "instructions: \"{% if tone in ['casual', 'x'] %}A{% endif %}B\"", "not a choice"),
    ],
    ids=range(7),
)
def test_a_recipe_that_cannot_work_is_refused(client, yaml, said):
    refusal = client.put("/v1/recipes/bad", json={"yaml": yaml}).json()["error"]
    assert (refusal["code"], said in refusal["message"]) == ("invalid_recipe", True)


def test_inputs_that_no_draft_could_meet_are_refused_before_the_call(client, stand_in):
    yaml = (
        "inputs: {n: integer}\n" + GO + "[{text: A, check: {min_words: 500, max_words: '{{ n }}'}}]"
    )
    assert client.put("/v1/recipes/ours", json={"yaml": yaml}).status_code == 201
    refusal = client.post("/v1/recipes/ours/runs", json={"inputs": {"n": 100}}).json()["error"]
    assert (refusal["code"], stand_in.requests) == ("invalid_input", [])
