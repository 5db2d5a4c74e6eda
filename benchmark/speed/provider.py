"""Runs a stand-in provider in its own process. It shows our overhead, and nothing of models."""

import asyncio
import json
import multiprocessing
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

_HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"
_NO_LIST_OF_MODELS = b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n"
_CHUNK = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 1, "model": "stand-in"}


@contextmanager
def provider(pieces: Sequence[str], latency: float = 0, *, ends: bool = True) -> Iterator[str]:
    """Start a provider that answers each call with `pieces`, a chunk each, and give its URL."""
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
        arguments = listener, _response(pieces, ends), latency
        process = multiprocessing.Process(target=_serve, args=arguments, daemon=True)
        process.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        finally:
            process.terminate()


def _response(pieces: Sequence[str], ends: bool) -> bytes:
    choices: list[dict[str, object]] = [
        {"index": 0, "delta": {"content": each}, "finish_reason": None} for each in pieces
    ]
    if ends:
        choices[-1]["finish_reason"] = "stop"
    events = [json.dumps({**_CHUNK, "choices": [choice]}) for choice in choices]
    if ends:
        usage = {"prompt_tokens": 10_000, "completion_tokens": len(pieces)}
        events += [json.dumps({**_CHUNK, "choices": [], "usage": usage}), "[DONE]"]
    bodies = [*(f"data: {event}\n\n".encode() for event in events), *[b""] * ends]
    return _HEAD + b"".join(b"%x\r\n%b\r\n" % (len(body), body) for body in bodies)


def _serve(listener: socket.socket, response: bytes, latency: float) -> None:
    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while head := (await reader.readuntil(b"\r\n\r\n")).lower():
                length = head.partition(b"content-length:")[2].partition(b"\r")[0]
                await reader.readexactly(int(length or 0))
                await asyncio.sleep(latency)
                writer.write(_NO_LIST_OF_MODELS if head.startswith(b"get") else response)

    async def for_ever() -> None:
        await (await asyncio.start_server(answer, sock=listener, backlog=1024)).serve_forever()

    asyncio.run(for_ever())
