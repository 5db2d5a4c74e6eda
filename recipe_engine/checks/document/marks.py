"""Finds what a writer puts between brackets for the editor: gaps and time codes."""

import re

# "[to confirm: the cost]" stands where the sources lack a fact.
GAP = re.compile(r"\[to confirm\b[^][\n]{0,150}\]|【要確認[^【】\n]{0,150}】", re.IGNORECASE)
TIME_CODE = re.compile(r"\[(\d\d:[0-5]\d:[0-5]\d)\]")


def without_marks(text: str) -> str:
    return " ".join(TIME_CODE.sub("", GAP.sub("", text)).split())
