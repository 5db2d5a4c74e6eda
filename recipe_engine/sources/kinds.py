"""Tell a file's kind, by its content where that is certain, and hand it to that kind's reader."""

import io
import re
from importlib import import_module

from recipe_engine.sources import refusals
from recipe_engine.sources.extract import Extract
from recipe_engine.sources.signatures import (
    COMPOUND,
    HEAD_BYTES,
    RTF,
    ZIP,
    extension_of,
    is_picture,
    is_recording,
)

_QUICK_BYTES = 2**15

_TEXT_KINDS = {
    "md": "markdown",
    "markdown": "markdown",
    "csv": "csv",
    "tsv": "tsv",
    "html": "html",
    "htm": "html",
    "xhtml": "html",
    "vtt": "vtt",
    "srt": "srt",
    "sbv": "sbv",
    "eml": "eml",
}

# How text of a kind begins, for a file whose name does not say.
_OPENINGS = {
    "vtt": rb"WEBVTT\b",
    "srt": rb"\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->",
    "sbv": rb"\d+:\d\d:\d\d\.\d+,\d+:\d\d:\d\d\.\d+\s",
    "zoom": rb"\[[^\]\n]+\] \d\d?:\d\d:\d\d\s*\n|(\d\d:\d\d:\d\d[ \t]+\S.*\n\s*){2}\d\d:",
    "html": rb"(?is)(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)?<(!doctype html|html|head|meta|table)\b",
    "eml": rb"(?i)([\w-]+:.*\n([ \t].*\n)*)*?(mime-version|message-id|received):",
}

# What the file is, its cure, how it begins, and its usual extensions.
_UNSUPPORTED = [
    ("an SVG drawing", "Save it as PDF or PNG.", rb"<svg\b", "svg"),
    ("an AVIF picture", "Save it as PDF or PNG.", rb"....ftypavi[fs]", "avif"),
    (
        "an archive",
        "Unpack it and use the files inside.",
        rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY",
        "gz tgz tar 7z rar lzh",
    ),
    ("an XML workbook of Excel 2003", "Save it as XLSX.", rb"<\?xml.{,99}progid=.Excel", ""),
]

# A file with such a name is known by its content, or else it is damaged.
_SIGNED = re.compile("pdf|docx|pptx|xlsx|odt|png|jpe?g|gif|tiff?|webp|hei[cf]|bmp")
_COMPOUND_KINDS = {
    **{"Workbook": "xls", "Book": "xls"},
    **{"WordDocument": "doc", "__properties_version1.0": "msg"},
}
_ANY_OTHER_CURE = "Export it as PDF, DOCX, PPTX, XLSX or plain text."

# Modules are named, not imported, so that only the libraries of the kind at hand are loaded.
_READERS = {
    "text": "plain",
    "markdown": "plain",
    "pdf": "pdf",
    "docx": "docx",
    "pptx": "pptx",
    "xlsx": "xlsx",
    "xls": "xls",
    "csv": "delimited",
    "tsv": "delimited",
    "html": "web_page",
    "vtt": "captions",
    "srt": "captions",
    "sbv": "captions",
    "zoom": "captions",
    "eml": "mail",
    "msg": "outlook",
    "image": "picture",
    "rtf": "rtf",
    "odt": "odt",
    "doc": "doc",
}


def identify(data: bytes, name: str) -> str:
    """Return the kind that names this file's reader, or refuse a kind that has none."""
    extension = extension_of(name)
    if not data:
        raise refusals.empty()
    if data.startswith(ZIP):
        return _zipped_kind(data, extension)
    if data.startswith(COMPOUND):
        return _compound_kind(data)
    # Viewers allow stray bytes before a PDF's header, but a text may mention one too.
    header = data.find(b"%PDF-", 0, 1024)
    if header == 0 or (header > 0 and extension == "pdf"):
        return "pdf"
    if data[:HEAD_BYTES].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(RTF):
        return "rtf"
    refuse_unsupported(data, name)
    if is_picture(data):
        return "image"
    if _SIGNED.fullmatch(extension):
        raise refusals.damaged(f"is damaged, or is not the {extension.upper()} that its name says")
    return _text_kind(data, extension)


def refuse_unsupported(head: bytes, name: str) -> None:
    """Refuse a kind with no reader, which its first bytes or its name give away."""
    if is_recording(head[:HEAD_BYTES], name):
        raise refusals.recording()
    for what, cure, opening, extensions in _UNSUPPORTED:
        if re.match(opening, head, re.DOTALL) or extension_of(name) in extensions.split():
            raise refusals.unsupported(what, cure)


def is_quick(data: bytes, name: str) -> bool:
    """Say whether a file is text so short and plain that its reading needs no worker."""
    if len(data) > _QUICK_BYTES or data.startswith((*ZIP, COMPOUND)):
        return False
    return _READERS[identify(data, name)] in ("plain", "delimited", "captions")


def _text_kind(data: bytes, extension: str) -> str:
    # In text of any supported encoding but UTF-16, these bytes are rare.
    if b"\0\0\0" in data[:HEAD_BYTES].rstrip(b"\0") and not data.startswith(b"\xff\xfe\0\0"):
        raise refusals.unsupported("a binary file of an unknown kind", _ANY_OTHER_CURE)
    if extension in _TEXT_KINDS:
        return _TEXT_KINDS[extension]
    start = data[:HEAD_BYTES].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    start = re.sub(rb"\r\n?", b"\n", start)
    for kind, opening in _OPENINGS.items():
        # Captions are often saved as .txt, but markup that is saved so is meant to be seen.
        if re.match(opening, start) and (extension != "txt" or _READERS[kind] == "captions"):
            return kind
    if extension in ("doc", "ppt", "msg", "zip", "ods", "odp", "pages", "numbers"):
        raise refusals.unsupported(f"a .{extension} file", _ANY_OTHER_CURE)
    # Many a database's "export to Excel" writes delimited text.
    return "csv" if extension == "xls" else "text"


def _zipped_kind(data: bytes, extension: str) -> str:
    from recipe_engine.sources.package import Package

    package = Package(data)
    main = package.main_part()
    if main is not None and main.endswith(".bin"):
        raise refusals.unsupported("a binary Excel workbook (.xlsb)", "Save it as XLSX.")
    kind = {"word": "docx", "ppt": "pptx", "xl": "xlsx"}.get((main or "").partition("/")[0])
    if kind:
        return kind
    if package.has("mimetype") and b"opendocument.text" in package.unpack("mimetype"):
        return "odt"
    if package.has("mimetype") or package.has("Index/Document.iwa"):
        raise refusals.unsupported("an ODS, ODP, EPUB or iWork file", _ANY_OTHER_CURE)
    if extension in ("docx", "pptx", "xlsx") and package.has("[Content_Types].xml"):
        raise refusals.damaged()
    raise refusals.unsupported("a zip archive", "Unpack it and use the files inside.")


def _compound_kind(data: bytes) -> str:
    """Tell old Office files from encrypted new ones, which share their container."""
    import olefile

    with olefile.OleFileIO(io.BytesIO(data)) as container:
        if container.exists("EncryptedPackage"):
            raise refusals.password_protected()
        for stream, kind in _COMPOUND_KINDS.items():
            if container.exists(stream):
                return kind
        if container.exists("PowerPoint Document"):
            raise refusals.unsupported("an old PowerPoint file (.ppt)", "Save it as PPTX.")
    raise refusals.unsupported("a binary file of an unknown kind", _ANY_OTHER_CURE)


def read_into(extract: Extract, data: bytes, name: str) -> str:
    """Fill `extract` from a file and return its kind. Whatever the bytes, only Refusal escapes."""
    with refusals.while_parsing():
        kind = identify(data, name)
        import_module(f"{__package__}.{_READERS[kind]}").read(data, extract)
    if not extract.passages:
        raise refusals.empty(extract.warnings)
    return kind
