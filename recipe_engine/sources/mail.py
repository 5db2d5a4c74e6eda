"""Read a mail's headers and body in the character sets that they declare, and each attachment."""

import codecs
import re
from base64 import b64decode
from contextlib import suppress
from email.header import decode_header
from email.message import Message
from email.parser import BytesParser
from email.utils import parsedate_to_datetime
from unicodedata import normalize

from recipe_engine.common.errors import TooLargeError
from recipe_engine.sources import limits, refusals, rtf
from recipe_engine.sources.appearance import HIDDEN, STRUCK
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.html_lines import html_text
from recipe_engine.sources.kinds import read_into
from recipe_engine.sources.plain import text_of

_HEADERS = ("Subject", "From", "To", "Cc", "Date")
_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
# Japanese is wrapped at any character, so each of its characters counts as a word.
_WORD = re.compile(r"[a-z]+|\d+|[^\W_]")
_ADDED_BY_MAILERS = re.compile(r"(?:https?://|mailto:|tel:)[!-~]+|\[(?:cid|image):[^\]\n]{0,200}\]")
_RAISED_DIGIT = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]")
_SAYS_NOTHING = ("us-ascii", "unknown-8bit")


def read(data: bytes, extract: Extract) -> None:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = text_of(data, None).encode()
    add_message(_parse(data, extract), extract, extract.depth)


def _parse(data: bytes, extract: Extract) -> Message:
    def new_part() -> Message:
        extract.budget.spend(limits.MAIL_PARTS, 1)
        return Message()

    try:
        return BytesParser(new_part).parsebytes(data.removeprefix(codecs.BOM_UTF8).lstrip())
    except RecursionError:
        raise limits.NESTING.refusal() from None


def add_message(message: Message, extract: Extract, depth: int) -> None:
    headers = [
        (name, _header_text(value, extract))
        for name in _HEADERS
        for value in message.get_all(name, [])
    ]
    lines = (f"{name}: {_iso(text) if name == 'Date' else text}" for name, text in headers if text)
    extract.add("\n".join(lines))
    _add_part(message, extract, depth)


def _add_part(part: Message, extract: Extract, depth: int) -> None:
    limits.NESTING.check(depth)
    kind = part.get_content_type()
    name = _header_text(part.get_filename() or "", extract)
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
            # The standard forbids encoding an attached mail, so the parser does not undo it.
            if str(part["Content-Transfer-Encoding"]).lower() == "base64":
                children = [_parse(b64decode(_payload(child)), extract) for child in children]
            for child in children:
                add_message(child, extract, depth + 1)
        else:
            for child in children:
                _add_part(child, extract, depth + 1)
    elif kind.endswith("/rtf") and not name:
        rtf.read(_payload(part), extract)
    elif name or not kind.startswith(("text/", "multipart/")):
        _add_attachment(part, name or f"unnamed {kind}", extract, depth + 1)
    elif kind == "text/html":
        extract.add(html_text(_body_text(part, extract), extract))
    else:
        extract.add(_body_text(part, extract))


def _add_fullest(versions: list[Message], extract: Extract, depth: int) -> None:
    """Add the first version that has every word, or else each one that has words of its own.

    The plain one can lack a table or an attachment, and the HTML one can be only a picture.
    """
    readings = []
    # An invitation repeats its message in a calendar's syntax.
    for version in [v for v in versions if v.get_content_type() != "text/calendar"] or versions:
        readings.append(Extract(budget=extract.budget, encoding=extract.encoding))
        _add_part(version, readings[-1], depth)
    words = [_words(reading) for reading in readings]
    kept = set(range(len(readings)))
    if len(readings) > 1 and _has_formatting_that_matters(readings[-1]):
        # The plain version has what is struck out or hidden as live text, and 120¹ as 1201.
        kept -= {n for n, own in enumerate(words[:-1]) if len(own & words[-1]) >= len(own) / 2}
    for index in sorted(kept, reverse=True):
        others = [words[other] for other in kept - {index}]
        if any(words[index] <= other for other in others):
            kept.remove(index)
    for index, reading in enumerate(readings):
        if index in kept:
            extract.passages += reading.passages
        for warning in reading.warnings:
            extract.warn(warning)


def _has_formatting_that_matters(reading: Extract) -> bool:
    has_raised = any(_RAISED_DIGIT.search(passage.text) for passage in reading.passages)
    return has_raised or not {HIDDEN, STRUCK}.isdisjoint(reading.warnings)


def _words(reading: Extract) -> set[str]:
    text = "\n".join(passage.text for passage in reading.passages)
    return set(_WORD.findall(_ADDED_BY_MAILERS.sub("", normalize("NFKC", text).lower())))


def _add_attachment(part: Message, name: str, extract: Extract, depth: int) -> None:
    attachment = Extract(budget=extract.budget, depth=depth, encoding=extract.encoding)
    data = _payload(part)
    try:
        if part.get_content_type() == "text/plain" and part.get_content_charset():
            data, attachment.encoding = _body_text(part, extract).encode(errors="replace"), "utf-8"
        read_into(attachment, data, name)
    except refusals.Refusal as refusal:
        if refusal.kind is TooLargeError:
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


def _header_text(value: object, extract: Extract) -> str:
    pieces = decode_header(re.sub(r"\r?\n", "", value) if isinstance(value, str) else value)  # type: ignore[arg-type]
    texts = (
        piece if isinstance(piece, str) else _decode(piece, charset, extract)
        for piece, charset in pieces
    )
    return "".join(texts).strip()


def _body_text(part: Message, extract: Extract) -> str:
    text = _decode(_payload(part), part.get_content_charset(), extract)
    if str(part.get_param("format")).lower() == "flowed":
        # A space before a line end marks where the mailer wrapped a line.
        space = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        text = re.sub(r"(?<!--) \r?\n(?![>\r\n])", space, text)
    return text


def _payload(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""


def _decode(data: bytes, charset: str | None, extract: Extract) -> str:
    return text_of(data, extract.encoding or (None if charset in _SAYS_NOTHING else charset))
