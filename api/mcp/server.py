"""Builds the MCP server of one caller: the tools, and each recipe as a prompt."""

import asyncio
import inspect
import json
from importlib.metadata import version

from mcp import MCPError, types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from pydantic import ValidationError
from starlette.types import Receive, Scope, Send

from recipe_engine.api.mcp.tools import TOOLS
from recipe_engine.api.middleware.size_limit import MAX_JSON_BYTES
from recipe_engine.api.schemas import SourceReference
from recipe_engine.api.services import Services
from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.text import mended
from recipe_engine.library.schema import Recipe
from recipe_engine.runs.prompt import compose
from recipe_engine.runs.runtime import Runtime
from recipe_engine.sources.source import SOURCE_ID
from recipe_engine.teams.access import Caller


async def serve_request(scope: Scope, receive: Receive, send: Send) -> None:
    """No session is kept, so any process can answer, and each request shows its own key."""
    server = _Handlers(scope["app"].state.runtime, scope["state"]["caller"]).server()
    manager = StreamableHTTPSessionManager(
        server, stateless=True, max_request_body_size=MAX_JSON_BYTES
    )
    async with manager.run():
        await manager.handle_request(scope, receive, send)


async def serve_standard_input(runtime: Runtime) -> None:
    server = _Handlers(runtime, Caller(runtime.settings.workspace)).server()
    async with stdio_server() as (requests, answers):
        await server.run(requests, answers, server.create_initialization_options())


class _Handlers:
    def __init__(self, runtime: Runtime, caller: Caller) -> None:
        self._runtime, self._caller = runtime, caller

    def server(self) -> Server[object]:
        return Server(
            "recipe-engine",
            version=version("recipe-engine"),
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
            on_list_prompts=self._list_prompts,
            on_get_prompt=self._get_prompt,
        )

    @property
    def _services(self) -> Services:
        return Services(self._runtime, self._caller)

    async def _list_tools(self, *_: object) -> types.ListToolsResult:
        tools = [
            types.Tool(
                name=name,
                description=inspect.getdoc(tool.call),
                input_schema=tool.arguments.model_json_schema(),
            )
            for name, tool in TOOLS.items()
        ]
        return types.ListToolsResult(tools=tools)

    async def _call_tool(
        self, _: object, asked: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if not (tool := TOOLS.get(asked.name)):
            raise MCPError(types.INVALID_PARAMS, f"Use one of: {', '.join(TOOLS)}.")
        try:
            arguments = tool.arguments.model_validate(asked.arguments or {})
            answer = await tool.call(arguments, self._services)
        except ValidationError as error:
            faults = (
                f"{'.'.join(map(str, each['loc']))}: {each['msg']}." for each in error.errors()[:10]
            )
            answer = RecipeEngineError("invalid_request", mended(" ".join(faults))).to_json()
        except RecipeEngineError as error:
            answer = error.to_json()
        text = types.TextContent(text=json.dumps(answer, ensure_ascii=False))
        return types.CallToolResult(
            content=[text], structured_content=answer, is_error="error" in answer
        )

    async def _list_prompts(self, *_: object) -> types.ListPromptsResult:
        found = await asyncio.to_thread(self._services.library.all)
        return types.ListPromptsResult(prompts=list(map(_as_prompt, found.data)))

    async def _get_prompt(
        self, _: object, asked: types.GetPromptRequestParams
    ) -> types.GetPromptResult:
        try:
            text = await asyncio.to_thread(self._prompt_text, asked.name, asked.arguments or {})
        except RecipeEngineError as error:
            raise MCPError(types.INVALID_PARAMS, error.message) from None
        message = types.PromptMessage(role="user", content=types.TextContent(text=text))
        return types.GetPromptResult(messages=[message])

    def _prompt_text(self, recipe_id: str, given: dict[str, str]) -> str:
        recipe = (services := self._services).library.get(recipe_id)
        filled = {name: text for name, text in given.items() if text.strip()}
        sources = [
            SourceReference(slot=slot, id=text.strip())
            if SOURCE_ID.fullmatch(text.strip())
            else SourceReference(slot=slot, text=text)
            for slot, text in filled.items()
            if slot in recipe.sources
        ]
        inputs = {
            name: text.splitlines()
            if name in recipe.inputs and recipe.inputs[name].type == "list"
            else text
            for name, text in filled.items()
            if name not in recipe.sources
        }
        prompt = compose(services.request(recipe, inputs, sources, None, None))
        return "\n\n".join(each.content for each in prompt.messages)  # MCP has no system role.


def _as_prompt(recipe: Recipe) -> types.Prompt:
    arguments = [
        types.PromptArgument(
            name=name, title=each.label, description=each.description, required=each.required
        )
        for group in (recipe.sources, recipe.inputs)
        for name, each in group.items()
    ]
    return types.Prompt(
        name=recipe.id, title=recipe.title, description=recipe.description, arguments=arguments
    )
