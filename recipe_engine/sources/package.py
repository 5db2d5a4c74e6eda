"""Open the zip of XML parts that DOCX, PPTX and XLSX share.

Elements and attributes are found by local name, as Strict files use other namespaces.
"""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias
from urllib.parse import unquote

from lxml import etree

from recipe_engine.sources import limits, refusals

Element: TypeAlias = etree._Element


class Link(NamedTuple):
    """Holds a relationship: the last word of its type, such as "slide", and its target part."""

    kind: str
    part: str


class Package:
    def __init__(self, data: bytes, budget: limits.SourceBudget | None = None) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._entries = {
            entry.filename.replace("\\", "/").lower(): entry for entry in self._zip.infolist()
        }
        self._budget = budget or limits.SourceBudget()
        self._links: dict[str, dict[str, Link]] = {}

    def has(self, part: str) -> bool:
        return part.lower() in self._entries

    def has_pictures(self) -> bool:
        return any("media/" in name for name in self._entries)

    def has_comments(self, part: str) -> bool:
        return self.linked(part, "comments") is not None

    def main_part(self) -> str | None:
        return self.linked("", "officeDocument")

    def links(self, part: str) -> dict[str, Link]:
        """List what `part` refers to inside the package, by relationship id."""
        if part not in self._links:
            folder, name = posixpath.split(part)
            listing = posixpath.join(folder, "_rels", f"{name}.rels")
            self._links[part] = {
                entry.get("Id", ""): Link(
                    entry.get("Type", "").rpartition("/")[2], _resolve(folder, entry)
                )
                for entry in (self.parse(listing) if self.has(listing) else ())
                if entry.get("TargetMode") != "External"
            }
        return self._links[part]

    def linked(self, part: str, kind: str) -> str | None:
        """Name the first part of a kind that `part` refers to."""
        return next((link.part for link in self.links(part).values() if link.kind == kind), None)

    def follow(self, part: str, element: Element, name: str = "id") -> str:
        """Name the part that a relationship attribute of `element`, such as r:id, leads to."""
        suffix = f"relationships}}{name}"
        link_id = next(value for key, value in element.items() if str(key).endswith(suffix))
        return self.links(part)[str(link_id)].part

    def parse(self, part: str) -> Element:
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        root = etree.fromstring(self.unpack(part), parser)
        for alternatives in list(root.iter("{*}AlternateContent")):
            _keep_one(alternatives)
        return root

    def parse_linked(self, part: str, kind: str) -> Element:
        """Parse the first part of a kind that `part` refers to, or return an empty element."""
        found = self.linked(part, kind)
        return self.parse(found) if found and self.has(found) else etree.Element(kind)

    def unpack(self, part: str) -> bytes:
        entry = self._entries[part.lower()]
        if entry.flag_bits & 1:
            raise refusals.password_protected()
        self._budget.spend(limits.UNPACKED_BYTES, entry.file_size)
        # Only with deflate does zipfile stop at the size asked for, if the stated size is a lie.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise refusals.damaged("is compressed in a way that Office does not use")
        with self._zip.open(entry) as stream:
            content = stream.read(entry.file_size)
        self._budget.spend(limits.TAGS, content.count(b"<"))
        if b"<!ENTITY" in content:
            raise refusals.damaged("declares XML entities, which Office files never do")
        return content


def stream(content: bytes, *tags: str) -> Iterator[Element]:
    """Yield each of the `tags` in a long part in turn, with only one held in memory."""
    for _, element in etree.iterparse(io.BytesIO(content), tag=tags, resolve_entities=False):
        yield element
        element.clear()
        parent, previous = element.getparent(), element.getprevious()
        if parent is not None and previous is not None:
            parent.remove(previous)


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element | None, name: str) -> str | None:
    pairs = () if element is None else element.items()
    return next((str(value) for key, value in pairs if str(key).rpartition("}")[2] == name), None)


def find(element: Element, path: str) -> Element | None:
    """Find the first element down a path of local names, such as "pPr/numPr"."""
    return element.find("{*}" + path.replace("/", "/{*}"))


def value_at(element: Element, path: str) -> str | None:
    return attribute(find(element, path), "val")


def _resolve(folder: str, relationship: Element) -> str:
    target = unquote(relationship.get("Target", ""))
    return posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")


def _keep_one(alternatives: Element) -> None:
    """Keep one copy of a text box, which Office writes twice, for new readers and for old."""
    with_words = (
        option for option in alternatives if any(True for _ in option.iter("{*}t", "{*}chart"))
    )
    options = list(alternatives)
    kept = next(with_words, options[-1] if options else None)
    for option in options:
        if option is not kept:
            alternatives.remove(option)
