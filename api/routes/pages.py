"""Serves the web editor: its page at `/`, and its files. See docs/editor.md."""

from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response

router = APIRouter(include_in_schema=False)

_FOLDER = Path(__file__).parents[1] / "editor"
# Not from `mimetypes`: the Windows registry may call a script text/plain, and browsers refuse that.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
# A request picks from this list, and never becomes a path.
_FILES = {
    path.relative_to(_FOLDER).as_posix(): path
    for path in _FOLDER.rglob("*")
    if path.suffix in _MEDIA_TYPES
}
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types inert-document",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
}


@router.get("/")
async def editor_page() -> Response:
    return await editor_file("index.html")


@router.get("/editor/{name:path}")
async def editor_file(name: str) -> Response:
    if (path := _FILES.get(name)) is None:
        raise HTTPException(404)
    return Response(_content(path), headers=_HEADERS, media_type=_MEDIA_TYPES[path.suffix])


@cache
def _content(path: Path) -> bytes:
    # A page asks for some fifty small files, which are quicker to keep than to stream.
    return path.read_bytes()
