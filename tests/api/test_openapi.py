"""schemathesis sends what the OpenAPI document allows and what it forbids."""

import subprocess
import sys

from tests.stand_in import says, usage

# Without real ids nearly every request would end in a 404.
CONFIG = """
seed = 1
[parameters]
"path.recipe_id" = "plain"
"path.model" = "plain"
"path.run_id" = "{run_id}"
"path.story_id" = "{story_id}"
"path.key_id" = "key_other"
"path.source_id" = "{source_id}"
[generation]
database = "none"
max-examples = 25
[[operations]]
include-path = "/v1/chat/completions"
parameters = {{"body.model" = "plain"}}
[[operations]]
include-path = "/v1/responses"
parameters = {{"body.model" = "plain"}}
"""
CHECKS = (
    *("not_a_server_error", "status_code_conformance", "content_type_conformance"),
    *("response_headers_conformance", "response_schema_conformance", "unsupported_method"),
)


def test_no_request_gets_a_500_or_an_undocumented_answer(client, stand_in, sign_in, tmp_path):
    # With no key, it would make one and so lock itself out.
    client.headers.update(key := sign_in("default"))
    stand_in.will(says('"It is 9," said Ann Lee.', then=[usage(9, 9)]))
    body = {"sources": [{"text": "Fares rise."}]}
    run = client.post("/v1/recipes/news-brief-en/runs", json=body).json()
    config = CONFIG.format(
        run_id=run["id"], story_id=run["story_id"], source_id=run["sources"][0]["id"]
    )
    (tmp_path / "schemathesis.toml").write_text(config)
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{client.base_url}/openapi.json"]
    options = ["--checks", ",".join(CHECKS), "--phases", "examples,coverage,fuzzing", "--no-color"]
    options += ["--header", f"Authorization: {key['Authorization']}"]
    result = subprocess.run([*command, *options], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert len(stand_in.requests) > 10
