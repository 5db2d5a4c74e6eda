"""This relay is measured as a peer: FastAPI and the openai SDK, storing and checking nothing."""

from collections.abc import AsyncIterator

import openai
from fastapi import FastAPI, Request
from fastapi.responses import StreamingResponse


def create_app() -> FastAPI:
    app, client = FastAPI(), openai.AsyncOpenAI()

    @app.post("/v1/chat/completions")
    async def relay(request: Request) -> StreamingResponse:
        stream = await client.chat.completions.create(**await request.json())

        async def events() -> AsyncIterator[str]:
            async for chunk in stream:
                yield f"data: {chunk.model_dump_json()}\n\n"
            yield "data: [DONE]\n\n"

        return StreamingResponse(events(), media_type="text/event-stream")

    return app
