"""Through the official MCP client."""

import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from tests.stand_in import error, says

SOURCES = [{"text": "The ferry carries 180 passengers."}]


def talk(work, server=None, *, client=None, headers=None):
    async def connect():
        async with httpx2.AsyncClient(headers=headers, trust_env=False) as http:
            to = server or streamable_http_client(f"{client.base_url}/mcp", http_client=http)
            async with Client(to) as session:
                return await work(session)

    with ThreadPoolExecutor(1) as pool:  # Playwright may have left a loop in this thread.
        return pool.submit(asyncio.run, connect()).result()


@pytest.mark.parametrize("transport", ["http", "standard input"])
def test_drafting_revising_and_checking(client, stand_in, transport):
    stand_in.will(says("It carries 190 passengers."), says("It carries 180 passengers."))

    async def work(session):
        async def call(name, **arguments):
            return (await session.call_tool(name, arguments)).structured_content

        tools = [each.name for each in (await session.list_tools()).tools]
        assert tools == ["list_recipes", "run_recipe", "revise", "check"]
        assert "news-brief-ja" in [
            r["id"] for r in (await call("list_recipes", language="ja"))["recipes"]
        ]
        run = await call("run_recipe", recipe="news-brief-en", sources=SOURCES)
        assert "190" in [each["text"] for each in run["findings"] if each["status"] == "failed"]
        revised = await call("revise", id=run["story_id"], note="Mend the figure.")
        assert revised["output"] == "It carries 180 passengers."
        checked = await call("check", draft="It carries 170.", sources=SOURCES)
        [failed] = [each for each in checked["findings"] if each["status"] == "failed"]
        assert failed["text"] == "170"

    program = StdioServerParameters(
        command=sys.executable, args=["-m", "recipe_engine", "mcp"], env=dict(os.environ)
    )
    talk(work, None if transport == "http" else program, client=client)
    assert len(stand_in.requests) == 2


def test_each_recipe_is_a_prompt_that_calls_no_model(client, stand_in):
    async def work(session):
        [brief] = [p for p in (await session.list_prompts()).prompts if p.name == "news-brief-en"]
        given = {brief.arguments[0].name: "Fares rise.", "max_words": "61"}
        with pytest.raises(MCPError, match="whole number"):
            await session.get_prompt(brief.name, given | {"max_words": "many"})
        return (await session.get_prompt(brief.name, given)).messages[0].content.text

    text = talk(work, client=client)
    assert ('"""\nFares rise.\n"""' in text, "at most 61" in text, stand_in.requests) == (
        True,
        True,
        [],
    )


def test_keys_and_workspaces_hold(client, stand_in, sign_in):
    ours, theirs = sign_in("ours"), sign_in("theirs")
    assert client.post("/mcp", json={}).status_code == 401
    run = client.post("/v1/recipes/plain/runs", json={}, headers=ours).json()
    stand_in.will(error(401))

    async def work(session):
        asked = [
            ("revise", {"id": run["id"], "note": "Cut."}),
            ("check", {}),
            ("run_recipe", {"recipe": "plain"}),
        ]
        results = [await session.call_tool(*each) for each in asked]
        assert all(each.is_error for each in results)
        return [each.structured_content["error"]["code"] for each in results]

    codes = talk(work, client=client, headers=theirs)
    assert codes == ["run_not_found", "invalid_request", "provider_auth"]
