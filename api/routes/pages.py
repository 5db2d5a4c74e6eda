"""Serves the web editor: its page at `/`, and its files. See docs/editor.md."""

import hashlib
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

router = APIRouter(include_in_schema=False)

_FOLDER = Path(__file__).parents[1] / "editor" / "static"
# Not from `mimetypes`: the Windows registry may call a script text/plain, and browsers refuse that.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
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
    "media-src blob:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types inert-document ProseMirrorClipboard",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
}


@router.get("/")
def editor_page(request: Request) -> Response:
    return editor_file("index.html", request)


@router.get("/editor/{name:path}")
def editor_file(name: str, request: Request) -> Response:
    if (path := _FILES.get(name)) is None:
        raise HTTPException(404)
    content, tag = _content_and_tag(path)
    headers = _HEADERS | {"ETag": tag, "Cache-Control": "no-cache"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=_MEDIA_TYPES[path.suffix])


@cache
def _content_and_tag(path: Path) -> tuple[bytes, str]:
    content = path.read_bytes()
    # The bundle is large, and an upgrade changes it under the same name.
    return content, f'"{hashlib.sha256(content).hexdigest()[:32]}"'
