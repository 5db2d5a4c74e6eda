"""The page's examples, run as they stand against a real server."""

import re
import shutil
import sys
from pathlib import Path

import pytest

from recipe_engine import read_file
from tests.api.conftest import NODE_FOLDER
from tests.stand_in import error, says

ROOT = Path(__file__).parent.parent.parent
PAGE = (ROOT / "docs" / "integration.md").read_text(encoding="utf-8")
CURL, FETCH, PYTHON_SDK, NODE_SDK = re.findall(r"```\w+\n(.*?)```", PAGE, re.DOTALL)
NODE = ("node", "--input-type=module")

with_node = pytest.mark.skipif(
    not (shutil.which("node") and (NODE_FOLDER / "node_modules").is_dir()),
    reason="Node and its openai SDK are needed; `make test` installs the SDK if it finds npm",
)


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_curl(run_example, stand_in, tmp_path):
    (tmp_path / "release.txt").write_text("Fares rise.")
    assert run_example(("sh", "-e"), CURL, tmp_path).stderr == ""
    assert read_file(tmp_path / "draft.docx").text == "The fare is £5.20."
    assert "Fares rise." in stand_in.last_prompt


def test_the_python_sdk(run_example, stand_in):
    assert run_example((sys.executable, "-Xutf8"), PYTHON_SDK).stdout == "The fare is £5.20.\n"
    assert "at most 120" in stand_in.last_prompt


@with_node
def test_fetch(run_example):
    assert run_example(NODE, FETCH).stdout.startswith("£5.20 ")


@with_node
def test_the_node_sdk_streams(run_example, stand_in):
    assert run_example(NODE, NODE_SDK).stdout == "The fare is £5.20."
    assert "at most 120" in stand_in.last_prompt


@with_node
def test_the_node_sdk_lists_waits_and_throws(run_example, stand_in):
    stand_in.will(says("Whole."), error(401))
    rest = """
        const ask = (more) => client.chat.completions.create(
          { model: "plain", messages: [{ role: "user", content: "Hi." }], ...more });
        const report = (error) => console.log(error.status, error.code);
        console.log((await client.models.list()).data.some((each) => each.id === "plain"));
        console.log((await ask()).choices[0].message.content);
        await ask({ n: 2 }).catch(report);
        await ask().catch(report);
        try { for await (const _ of await ask({ stream: true })); } catch (error) { report(error); }
    """
    assert run_example(NODE, NODE_SDK.partition("const stream")[0] + rest).stdout.splitlines() == [
        *("true", "Whole.", "400 unsupported_parameter"),
        *("502 provider_auth", "undefined provider_auth"),
    ]
    assert len(stand_in.requests) == 3
