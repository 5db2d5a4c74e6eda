"""Know pictures, recordings and documents by their first bytes."""

import re
from pathlib import PurePath

HEAD_BYTES = 4096

ZIP = (b"PK\3\4", b"PK\5\6")
COMPOUND = b"\xd0\xcf\x11\xe0"
RTF = b"{\\rtf"

# HEIC and AVIF pictures are in MP4's container, with brands of their own.
_PICTURE_BRANDS = rb"hei[cxms]|hev[cxms]|mif[12]|msf1|avi[fs]"
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II[*+]\0|MM\0[*+]|RIFF....WEBP|BM....\0{4}....[\x0c-\x7c]\0{3}"
    rb"|\0...ftyp(%b)" % _PICTURE_BRANDS,
    re.DOTALL,
)
_RECORDING = re.compile(
    rb"ID3[\2-\4]|(RIFF|RF64|BW64)....(WAVE|AVI )|\0...ftyp|\0\0..(moov|wide)|\0\0\0\x08free|OggS\0"
    rb"|fLaC[\0\x80]|\x1aE\xdf\xa3|#!AMR|FORM....AIF[FC]|caff\0\1|0&\xb2u\x8ef\xcf\x11|FLV\1"
    rb"|\0\0\1\xba|\x06\x0e\x2b\x34"
    # A frame of MP3 or AAC with no tag before it.
    rb"|\xff[\xe2\xe3\xf2\xf3\xfa\xfb][\x10-\xef].{,99}[\0-\x08]|\xff[\xf1\xf9].{,99}[\0-\x08]",
    re.DOTALL,
)
_RECORDING_EXTENSIONS = re.compile(
    "mp[234g]|mpeg|mpga|m4[abv]|wav|aac|flac|og[agv]|opus|wm[av]|aif[fc]?|amr|caf|mov|avi|mk[av]"
    "|web[am]|mxf|3g[p2]|m2?ts|flv"
)


def is_picture(head: bytes) -> bool:
    return _PICTURE.match(head) is not None


def is_recording(head: bytes, name: str) -> bool:
    """Say whether a file is audio or video, from its first 4 KB and, failing that, its name."""
    if not head or head.startswith((*ZIP, COMPOUND, RTF, b"%PDF-")) or is_picture(head):
        return False
    return bool(_RECORDING.match(head) or _RECORDING_EXTENSIONS.fullmatch(extension_of(name)))


def extension_of(name: str) -> str:
    return PurePath(name).suffix.lower().removeprefix(".")
