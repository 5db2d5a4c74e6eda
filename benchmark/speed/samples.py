"""Makes files of any size for the speed benchmark. Their sentences are model-written."""

import random
import textwrap
import zlib
from collections.abc import Iterator

_CHARACTERS_A_PAGE = 3000
_LINE_WIDTH = 88

_SPEAKERS = (
    "The harbour authority",
    "A spokesperson for the transport ministry",
    "The council’s finance committee",
    "An independent auditor",
    "The residents’ association",
    "Northern Ferries’ chief executive",
)
_CLAIMS = (
    "the long-term cost of the new terminal would rise by {number} per cent",
    "{number},400 passengers had used the early-morning crossing since the spring",
    "repairs to the sea wall, first promised {number} months ago, were “well under way”",
    "the budget (about £{number} million) left little room for further delays",
    "{number} of the complaints it had received concerned access for wheelchair users",
    "fares would stay as they are for at least {number} weeks",
)
_ENDINGS = (
    "according to minutes published on Tuesday",
    "although the figures have yet to be confirmed",
    "and asked for a second round of public consultation",
    "in a written answer to questions from local businesses",
    "but gave no date for a final decision",
)


def sample_pdf(pages: int) -> bytes:
    """Makes a report with about 3,000 characters of running text a page, the same every time."""
    chance = random.Random(0)
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(pages))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Count {pages} /Kids [{kids}] >>".encode(),
        b"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ]
    for _ in range(pages):
        content = zlib.compress(_page_content(chance))
        objects += [
            b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents %d 0 R "
            b"/Resources << /Font << /F1 3 0 R >> >> >>" % (len(objects) + 2),
            b"<< /Length %d /Filter /FlateDecode >>\nstream\n%b\nendstream"
            % (len(content), content),
        ]
    return pdf_file(objects)


def pdf_file(objects: list[bytes]) -> bytes:
    """Makes a PDF of `objects`, which are numbered from 1. The first is the catalogue."""
    file = bytearray(b"%PDF-1.4\n")
    offsets = []
    for number, body in enumerate(objects, 1):
        offsets.append(b"%010d 00000 n \n" % len(file))
        file += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    size = len(objects) + 1
    table = b"xref\n0 %d\n0000000000 65535 f \n%b" % (size, b"".join(offsets))
    trailer = b"trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n" % (size, len(file))
    return bytes(file + table + trailer)


def sample_sentences(chance: random.Random) -> Iterator[str]:
    while True:
        claim = chance.choice(_CLAIMS).format(number=chance.randint(2, 99))
        yield f"{chance.choice(_SPEAKERS)} said that {claim}, {chance.choice(_ENDINGS)}. "


def _page_content(chance: random.Random) -> bytes:
    text, sentences = "", sample_sentences(chance)
    while len(text) < _CHARACTERS_A_PAGE:
        text += next(sentences)
    escaped = text.replace("(", r"\(").replace(")", r"\)")
    lines = "".join(f"({line}) '\n" for line in textwrap.wrap(escaped, _LINE_WIDTH))
    return f"BT /F1 11 Tf 18 TL 64 790 Td\n{lines}ET".encode("cp1252")
