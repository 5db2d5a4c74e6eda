import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.api.conftest import client, keys, start_server  # noqa: F401
from tests.editor.journalist import RECIPE, Journalist
from tests.stand_in import PATIENCE_SECONDS

EDITOR = Path(__file__).parents[2] / "api" / "editor"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


# Not for the session: while Playwright is up, this thread has a running event loop.
@pytest.fixture(scope="package")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        pytest.skip("There is no chromium on PATH")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield chromium
        chromium.close()


def _is_a_breach(message):
    # Chromium itself tries to add a style attribute when marked text is typed over.
    is_chromiums = message.startswith("Applying inline style") and "style attributes" in message
    return "Policy" in message and not is_chromiums


@pytest.fixture
def journalist(browser, client, stand_in, team):  # noqa: F811
    """Fails the test on a script's error, a breach of the policy or a request to another host."""
    team("brief", RECIPE)
    address = str(client.base_url)
    context = browser.new_context(base_url=address, locale="en-GB", reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_SECONDS * 1000)
    faults = []
    context.on("weberror", lambda fault: faults.append(fault.error.stack))
    context.on("console", lambda line: _is_a_breach(line.text) and faults.append(line.text))
    context.on("request", lambda sent: address in sent.url or faults.append(sent.url))
    yield Journalist(context.new_page(), client, stand_in)
    context.close()
    assert faults == []


@pytest.fixture(scope="package")
def node_modules():
    if not (folder := EDITOR / "node_modules").exists():
        pytest.skip("The editor's npm packages are not installed")
    return folder
