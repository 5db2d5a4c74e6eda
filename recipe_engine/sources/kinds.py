"""Tell a file's kind, by its content where that is certain, and hand it to that kind's reader."""

import io
import re
from importlib import import_module
from pathlib import PurePath

from recipe_engine.sources import refusals
from recipe_engine.sources.extract import Extract

_ZIP = (b"PK\3\4", b"PK\5\6")
_COMPOUND = b"\xd0\xcf\x11\xe0"
_QUICK_BYTES = 2**15

_TEXT_KINDS = {
    "txt": "text",
    "md": "markdown",
    "markdown": "markdown",
    "csv": "csv",
    "tsv": "tsv",
    "html": "html",
    "htm": "html",
    "xhtml": "html",
    "vtt": "vtt",
    "srt": "srt",
    "eml": "eml",
}

# How text of a kind begins, for a file whose name does not say.
_OPENINGS = {
    "vtt": rb"WEBVTT\b",
    "srt": rb"\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->",
    "html": rb"(?is)(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)?<(!doctype html|html|head|meta|table)\b",
    "eml": rb"(?i)([\w-]+:.*\n([ \t].*\n)*)*?(mime-version|message-id|received):",
}

# What the file is, its cure, how it begins, and its usual extensions.
_UNSUPPORTED = [
    (
        "an image",
        "Run OCR on it and use the text.",
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(hei|mif1|avif)",
        "png jpg jpeg gif tif tiff webp heic avif bmp svg",
    ),
    (
        "audio or video",
        "Transcribe it first, and use the transcript (VTT, SRT or text).",
        rb"ID3[\2-\4]|RIFF....(WAVE|AVI )|\0...ftyp|OggS\0|fLaC[\0\x80]|\x1aE\xdf\xa3|#!AMR",
        "mp3 wav m4a aac flac ogg opus wma aif aiff amr mp4 m4v mov avi mkv webm wmv mpg mpeg mxf",
    ),
    (
        "an archive",
        "Unpack it and use the files inside.",
        rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY",
        "gz tgz tar 7z rar lzh",
    ),
    ("an RTF document", "Save it as DOCX.", rb"\{\\rtf", ""),
    ("an XML workbook of Excel 2003", "Save it as XLSX.", rb"<\?xml.{,99}progid=.Excel", ""),
]

_OLD_OFFICE = {
    "WordDocument": ("an old Word document (.doc)", "Save it as DOCX."),
    "PowerPoint Document": ("an old PowerPoint file (.ppt)", "Save it as PPTX."),
    "__properties_version1.0": ("an Outlook message (.msg)", "Save it as EML or PDF."),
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
    "eml": "mail",
}


def identify(data: bytes, name: str) -> str:
    """Return the kind that names this file's reader, or refuse a kind that has none."""
    extension = _extension(name)
    if not data:
        raise refusals.empty()
    if data.startswith(_ZIP):
        return _zipped_kind(data, extension)
    if data.startswith(_COMPOUND):
        return _compound_kind(data)
    # Viewers allow stray bytes before a PDF's header, but a text may mention one too.
    header = data.find(b"%PDF-", 0, 1024)
    if header == 0 or (header > 0 and extension == "pdf"):
        return "pdf"
    refuse_unsupported(data, name)
    if extension in ("pdf", "docx", "pptx", "xlsx"):
        raise refusals.damaged(f"is damaged, or is not the {extension.upper()} that its name says")
    return _text_kind(data, extension)


def refuse_unsupported(head: bytes, name: str) -> None:
    """Refuse a picture, a recording or another kind that its first bytes or its name give away."""
    for what, cure, opening, extensions in _UNSUPPORTED:
        if re.match(opening, head, re.DOTALL) or _extension(name) in extensions.split():
            raise refusals.unsupported(what, cure)


def is_quick(data: bytes, name: str) -> bool:
    """Say whether a file is text so short and plain that its reading needs no worker."""
    if len(data) > _QUICK_BYTES or data.startswith((*_ZIP, _COMPOUND)):
        return False
    return _READERS[identify(data, name)] in ("plain", "delimited", "captions")


def _extension(name: str) -> str:
    return PurePath(name).suffix.lower().removeprefix(".")


def _text_kind(data: bytes, extension: str) -> str:
    # In text of any supported encoding but UTF-16, these bytes are rare.
    if b"\0\0\0" in data[:4096].rstrip(b"\0") and not data.startswith(b"\xff\xfe\0\0"):
        raise refusals.unsupported("a binary file of an unknown kind", _ANY_OTHER_CURE)
    if extension in _TEXT_KINDS:
        return _TEXT_KINDS[extension]
    start = data[:4096].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    for kind, opening in _OPENINGS.items():
        if re.match(opening, start):
            return kind
    if extension in ("doc", "ppt", "msg", "zip", "odt", "ods", "odp", "pages", "numbers"):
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
    if package.has("mimetype") or package.has("Index/Document.iwa"):
        raise refusals.unsupported("an OpenDocument, EPUB or iWork file", _ANY_OTHER_CURE)
    if extension in ("docx", "pptx", "xlsx") and package.has("[Content_Types].xml"):
        raise refusals.damaged()
    raise refusals.unsupported("a zip archive", "Unpack it and use the files inside.")


def _compound_kind(data: bytes) -> str:
    """Tell old Office files from encrypted new ones, which share their container."""
    import olefile

    with olefile.OleFileIO(io.BytesIO(data)) as container:
        if container.exists("EncryptedPackage"):
            raise refusals.password_protected()
        if container.exists("Workbook") or container.exists("Book"):
            return "xls"
        for stream, (what, cure) in _OLD_OFFICE.items():
            if container.exists(stream):
                raise refusals.unsupported(what, cure)
    raise refusals.unsupported("a binary file of an unknown kind", _ANY_OTHER_CURE)


def read_into(extract: Extract, data: bytes, name: str) -> str:
    """Fill `extract` from a file and return its kind. Whatever the bytes, only Refusal escapes."""
    with refusals.while_parsing():
        kind = identify(data, name)
        import_module(f"{__package__}.{_READERS[kind]}").read(data, extract)
    if not extract.passages:
        raise refusals.empty(extract.warnings)
    return kind
