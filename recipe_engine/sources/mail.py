"""Mail: its headers, its body, and each attachment read as a file of its own."""

import codecs
from contextlib import suppress
from email.message import Message
from email.parser import BytesParser
from email.utils import parsedate_to_datetime

from recipe_engine.sources import limits, refusals
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.html_lines import parse, visible_lines
from recipe_engine.sources.mail_text import body_text, header_text, payload
from recipe_engine.sources.plain import decode
from recipe_engine.sources.readers import read_into

_HEADERS = ("Subject", "From", "To", "Cc", "Date")
_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")


def read(data: bytes, extract: Extract) -> None:
    def new_part() -> Message:
        extract.budget.spend(limits.MAIL_PARTS, 1)
        return Message()

    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = decode(data).encode()
    try:
        message = BytesParser(new_part).parsebytes(data.removeprefix(codecs.BOM_UTF8).lstrip())
    except RecursionError:
        raise limits.MAIL_DEPTH.refusal() from None
    _add_message(message, extract, extract.mail_depth)


def _add_message(message: Message, extract: Extract, depth: int) -> None:
    headers = [
        (name, header_text(value)) for name in _HEADERS for value in message.get_all(name, [])
    ]
    lines = (f"{name}: {_iso(text) if name == 'Date' else text}" for name, text in headers if text)
    extract.add("\n".join(lines))
    _add_part(message, extract, depth)


def _add_part(part: Message, extract: Extract, depth: int) -> None:
    limits.MAIL_DEPTH.check(depth)
    kind = part.get_content_type()
    name = header_text(part.get_filename() or "")
    if kind in _ENCRYPTED:
        raise refusals.unsupported("an encrypted or sealed mail", "Open it and paste its text.")
    if kind.endswith("-signature"):
        return
    if part.defects and any("CloseBoundary" in type(flaw).__name__ for flaw in part.defects):
        extract.warn("The mail ends early, so its last part may be incomplete.")
    if part.is_multipart():
        children = [child for child in part.get_payload() if isinstance(child, Message)]
        if kind == "multipart/alternative":
            _add_fullest(children, extract, depth + 1)
        elif kind.startswith("message/"):
            extract.add(f"Attached mail: {name}" if name else "Attached mail")
            for child in children:
                _add_message(child, extract, depth + 1)
        else:
            for child in children:
                _add_part(child, extract, depth + 1)
    elif name or not kind.startswith(("text/", "multipart/")):
        _add_attachment(part, name or f"unnamed {kind}", extract, depth + 1)
    elif kind == "text/html":
        extract.add("\n".join(line.text for line in visible_lines(parse(body_text(part)))))
    else:
        extract.add(body_text(part))


def _add_fullest(versions: list[Message], extract: Extract, depth: int) -> None:
    """The plain version, unless it says much less, as with "Please view this in HTML"."""
    readings = []
    for version in versions:
        readings.append(Extract(budget=extract.budget))
        _add_part(version, readings[-1], depth)
    sizes = [sum(len("".join(p.text.split())) for p in reading.passages) for reading in readings]
    for reading, size in zip(readings, sizes, strict=True):
        if size >= 0.9 * max(sizes):
            extract.passages += reading.passages
            break
    for reading in readings:
        for warning in reading.warnings:
            extract.warn(warning)


def _add_attachment(part: Message, name: str, extract: Extract, depth: int) -> None:
    attachment = Extract(budget=extract.budget, mail_depth=depth)
    declares_charset = part.get_content_type() == "text/plain" and part.get_content_charset()
    try:
        data = body_text(part).encode(errors="replace") if declares_charset else payload(part)
        read_into(attachment, data, name)
    except refusals.Refusal as refusal:
        if refusal.code == "source_too_large":
            raise
        extract.add(f"Attachment (not read): {name}")
        extract.warn(f"The attachment {name} {refusal.reason}")
        return
    extract.add(f"Attachment: {name}")
    extract.passages += attachment.passages
    for warning in attachment.warnings:
        extract.warn(f"{name}: {warning}")


def _iso(date: str) -> str:
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(date).isoformat(" ")
    return date
