import pytest

from recipe_engine.api.middleware.language import preferred_language
from tests.stand_in import says

JAPANESE = {"Accept-Language": "ja-JP,ja;q=0.9,en;q=0.8"}


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("JA", "ja"),
        ("fr, ja;q=0.5", "ja"),
        ("en-GB,ja;q=0.9", "en"),
        ("ja;q=0.2, en", "en"),
        ("ja;q=0", None),
        ("jam, *", None),
    ],
)
def test_the_header_chooses_the_language(header, language):
    assert preferred_language(header) == language


def test_an_error_keeps_its_code_and_values_in_japanese(client, sign_in):
    english, japanese = (
        client.get("/v1/runs/x", headers=h).json()["error"] for h in ({}, JAPANESE)
    )
    assert english["values"] == {"run_id": "x"}
    assert japanese == english | {
        "message": "実行「x」はありません。一覧は `recipe runs` で確認できます。"
    }
    sign_in("desk")
    assert "キーが必要" in client.get("/v1/runs", headers=JAPANESE).json()["error"]["message"]


@pytest.mark.parametrize("stream", [False, True])
def test_findings_and_warnings_are_translated_and_users_text_is_not(client, stand_in, team, stream):
    checks = "requirements: [{text: Be exact., check: numbers}]"
    team("told", f"inputs: {{message: text}}\ninstructions: Go.\n{checks}")
    stand_in.will(says("Try again. 5"))
    body = {"inputs": {"message": "Try again."}, "sources": [{"text": "It is 5."}]}
    run = client.post("/v1/recipes/told/runs", json=body).json()
    asked = {"note": "Make it 40 words.", "stream": stream}
    said = client.post(f"/v1/runs/{run['id']}/revisions", json=asked, headers=JAPANESE).text
    for words in (
        "この数字は資料にあります。",
        "上限を40語に",
        "length_moved",
        '"message": "Try again."',
    ):
        assert words in said
    assert "この数字" not in client.get("/v1/runs").text
