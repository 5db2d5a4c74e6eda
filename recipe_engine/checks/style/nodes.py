"""The YAML of a dictionary: text exactly as typed, with the line of everything.

A recipe's reader would not do. It holds too few values, and takes patterns for typing slips.
"""

from typing import Any

from ruamel.yaml import YAML, nodes
from ruamel.yaml.error import YAMLError

from recipe_engine.common.text import mended
from recipe_engine.common.yaml.problems import Mistake, MistakesError

# What may be read, counting an alias each time that it is used.
_MAX_CHARACTERS = 5_000_000
_COST_OF_A_VALUE = 10


class NodeError(MistakesError):
    def __init__(self, line: int, message: str, cure: str) -> None:
        super().__init__(Mistake(message, cure))
        self.line = line


class Node:
    """A missing key gives an empty node, at the line of its mapping."""

    def __init__(self, node: Any, line: int, root: "Node | None" = None) -> None:
        self._node: Any = None if node is None or str(node.tag).endswith(":null") else node
        self._root: Node = root or self
        self._characters_read = 0
        self.line: int = line if self._node is None else node.start_mark.line + 1
        self.is_list = isinstance(self._node, nodes.SequenceNode)
        self.is_mapping = isinstance(self._node, nodes.MappingNode)

    def error(self, message: str, cure: str) -> NodeError:
        return NodeError(self.line, message, cure)

    def __getitem__(self, name: str) -> "Node":
        found = [value for key, value in self._pairs() if key.value == name]
        if len(found) > 1:
            raise self.error(
                f"Duplicate key '{name}'.", "Start each rule with '- ', or delete one."
            )
        return Node(found[0] if found else None, self.line, self._root)

    def names(self) -> list[str]:
        return [mended(key.value) for key, _ in self._pairs() if isinstance(key.value, str)]

    def items(self) -> list["Node"]:
        """One item may stand for a list of one."""
        if not self.is_list:
            return [] if self._node is None else [self]
        return [Node(item, self.line, self._root) for item in self._value(_COST_OF_A_VALUE)]

    def text(self) -> str | None:
        if self.is_list or self.is_mapping:
            raise self.error("YAML reads this as a list or a mapping.", "Put quotes around text.")
        return None if self._node is None else mended(self._value(1))

    def filled_text(self) -> str:
        if not (text := self.text()):
            raise self.error("A value is missing.", "Write it, in quotes if it starts with a sign.")
        return text

    def is_true(self) -> bool:
        return (self.text() or "").lower() in ("true", "yes", "on")

    def _pairs(self) -> Any:
        if self._node is not None and not self.is_mapping:
            cure = "Follow the prh format, as in 'rules: [{expected: …, pattern: …}]'."
            raise self.error("Keys are expected here.", cure)
        return self._value(1) if self.is_mapping else []

    def _value(self, cost: int) -> Any:
        self._root._characters_read += cost * len(self._node.value)
        if self._root._characters_read > _MAX_CHARACTERS:
            raise self.error("The aliases make the dictionary too large.", "Use fewer.")
        return self._node.value


def parse(text: str) -> Node:
    try:
        return Node(YAML(typ="safe", pure=True).compose(text), 1)
    except (YAMLError, ValueError, OverflowError, AssertionError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else text.count("\n", 0, getattr(error, "position", 0)) + 1
        reason = getattr(error, "problem", None) or "it holds something unreadable"
        cure = "Indent with half-width spaces, and put 'single quotes' around a pattern."
        raise NodeError(line, f"This is not valid YAML: {reason}.", cure) from None
