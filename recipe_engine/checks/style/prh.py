"""A dictionary in the YAML format of prh, the proofreading helper."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from recipe_engine.checks import bounded, budget
from recipe_engine.checks.phrases import without_overlaps
from recipe_engine.checks.style import javascript
from recipe_engine.checks.style.matching import Text
from recipe_engine.checks.style.nodes import Node, NodeError, parse
from recipe_engine.checks.style.rules import Rule
from recipe_engine.common.text import closest
from recipe_engine.common.yaml.problems import MistakesError, Problem

_KEYS = ("expected", "pattern", "patterns", "regexpMustEmpty", "options", "specs", "prh")
_SIGNS = re.compile(r"[\\^$.*+?()[\]{}|/]")


class Entry(NamedTuple):
    """One item of `rules`."""

    expected: str
    # Its patterns as one, which is how `ignoreRules` names it.
    source: str
    rules: tuple[Rule, ...]


class Import(NamedTuple):
    path: str
    line: int
    follow_imports: bool
    ignored_expected: frozenset[str]
    ignored_sources: frozenset[str]

    def admits(self, entry: Entry) -> bool:
        return (
            entry.expected not in self.ignored_expected and entry.source not in self.ignored_sources
        )


class PrhFile(NamedTuple):
    entries: tuple[Entry, ...] = ()
    imports: tuple[Import, ...] = ()
    problems: tuple[Problem, ...] = ()


def read_prh(text: str, file: str) -> PrhFile:
    entries, imports, problems = [], [], []

    def report(line: int, error: MistakesError) -> None:
        message, cure, *_ = error.mistakes[0]
        problems.append(Problem(file=file, line=line, message=message, cure=cure))

    try:
        root = parse(text)
        items = root.items() if root.is_list else root["rules"].items()
        named = [] if root.is_list else root["imports"].items()
    except NodeError as error:
        report(error.line, error)
        items = named = []
    vetter = javascript.PatternVetter()
    specified: list[tuple[Entry, Node]] = []
    for item in items:
        try:
            specified.append((_entry(item, vetter), item))
        except MistakesError as error:
            report(error.line if isinstance(error, NodeError) else item.line, error)
    with budget.limited(bounded.SECONDS):
        for entry, item in specified:
            try:
                _try_specs(entry, item["specs"].items() if item.is_mapping else [])
                entries.append(entry)
            except NodeError as error:
                report(error.line, error)
    for item in named:
        try:
            imports.append(_import(item))
        except NodeError as error:
            report(error.line, error)
    return PrhFile(
        tuple(entries), tuple(imports), tuple(sorted(problems, key=lambda each: each.line))
    )


def _entry(item: Node, vetter: javascript.PatternVetter) -> Entry:
    if not item.is_mapping:
        return _spelling(Rule(avoid=item.filled_text(), use=item.filled_text()))
    for key in item.names():
        if key not in _KEYS and (meant := closest(key, _KEYS)):
            raise item[key].error(f"Unknown key '{key}'.", f"Did you mean '{meant}'?")
    if (expected := item["expected"].text()) is None:
        raise item.error("The rule has no 'expected'.", "Add the form to use, or '' for none.")
    whole_word = item["options"]["wordBoundary"].is_true()
    rule = Rule(avoid=expected, use=expected, note=item["prh"].text() or "", whole_word=whole_word)
    patterns = [each.filled_text() for key in ("pattern", "patterns") for each in item[key].items()]
    if not patterns:
        return _spelling(rule.model_copy(update={"avoid": item["expected"].filled_text()}))
    # prh joins them into one, so the numbers of groups run on from one to the next.
    source = "|".join(map(_source, patterns))
    if not any(map(javascript.between_slashes, patterns)):
        literals = (rule.model_copy(update={"kind": "literal", "avoid": each}) for each in patterns)
        return Entry(expected, source, tuple(literals))
    avoid = rf"\b(?:{source})\b" if whole_word else source
    vetter.vet(avoid)
    group = _group(item["regexpMustEmpty"], javascript.compiled(avoid).groups)
    update = {"kind": "pattern", "avoid": avoid, "unless_group": group}
    return Entry(expected, source, (rule.model_copy(update=update),))


def _spelling(rule: Rule) -> Entry:
    return Entry(rule.avoid, _source(rule.avoid), (rule.model_copy(update={"kind": "spelling"}),))


def _source(pattern: str) -> str:
    return javascript.between_slashes(pattern) or _SIGNS.sub(r"\\\g<0>", pattern)


def _group(node: Node, groups: int) -> int | None:
    if (text := node.text()) is None:
        return None
    if not (re.fullmatch(r"\$[0-9]{1,3}", text) and int(text[1:]) <= groups):
        raise node.error(f"The pattern has no group {text}.", "Name one of its groups, as in $1.")
    return int(text[1:])


def _try_specs(entry: Entry, specs: list[Node]) -> None:
    for spec in specs:
        try:
            budget.seconds_left()
        except budget.OutOfTimeError:  # Another rule spent the time, and was reported.
            return
        given, wanted = spec["from"].text() or "", spec["to"].text() or ""
        try:
            got = "".join(_corrected(given, entry, knows_japanese_words=True))
            # A spec that was written for prh itself may count on a match within a word.
            as_in_prh = "".join(_corrected(given, entry, knows_japanese_words=False))
        except (bounded.TooCostlyError, budget.OutOfTimeError) as error:
            cost = str(error) or "takes too long"
            raise spec.error(f"The rule {cost} on its spec.", "Simplify the pattern.") from None
        if wanted not in (got, as_in_prh):
            message = f"The rule turns '{given}' into '{got}', but its spec says '{wanted}'."
            raise spec.error(message, "Correct the rule or the spec.")


def _corrected(text: str, entry: Entry, *, knows_japanese_words: bool) -> Iterator[str]:
    typed = Text(text, knows_japanese_words=knows_japanese_words)
    found = (each for rule in entry.rules for each in typed.departures(rule))
    done = 0
    for (start, end), use in without_overlaps(found):
        yield text[done:start] + (use or "")
        done = end
    yield text[done:]


def _import(item: Node) -> Import:
    if not item.is_mapping:
        return Import(item.filled_text(), item.line, True, frozenset(), frozenset())
    ignored = item["ignoreRules"].items()
    expected = (each["expected"].text() for each in ignored if each.is_mapping)
    patterns = ((each["pattern"] if each.is_mapping else each).text() for each in ignored)
    sources = {_source(pattern) for pattern in patterns if pattern}
    # prh shows a list of patterns as (?:a|b).
    sources |= {source[3:-1] for source in sources if source.startswith("(?:")}
    return Import(
        item["path"].filled_text(),
        item.line,
        not item["disableImports"].is_true(),
        frozenset(each for each in expected if each is not None),
        frozenset(sources),
    )
