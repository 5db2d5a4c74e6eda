"""Which capitalised words of a draft are names, and where one name ends and the next begins."""

import re
from collections.abc import Iterator
from functools import cached_property

from recipe_engine.checks.names import english_words as words
from recipe_engine.checks.names.english_likeness import EnglishLikeness
from recipe_engine.checks.names.english_runs import EnglishWord, WordRun, runs_in, words_of_hashtag
from recipe_engine.checks.names.english_sources import EnglishSources, Spelling, initials_of
from recipe_engine.checks.names.english_titles import Part, parts_of
from recipe_engine.checks.names.english_words import is_ordinary
from recipe_engine.checks.names.index import Index
from recipe_engine.checks.names.name import Name

_Words = list[EnglishWord]

_SPEAKS = re.compile(r", \d\d,| (?:said|says|told|added|explained|declined)\b")
_DETERMINED = re.compile(r"\b(?:the|an?|its|their|our|his|her|this|that|new|s) $", re.IGNORECASE)
_PROSE = re.compile(r"(?:['’]s)? [a-z]+ [a-z]")
_CAMEL = re.compile("[a-z][A-Z]")
_NUMBERED = re.compile(r"[ -]\d|-[a-z]| [A-Z]\b")
_INHABITANTS = re.compile(r"(?:ers?|i?ans?|ites?|ns)$")
_ROMANISED = re.compile(r"(?:(?:[kgsztdnhbpmr]y?|[sc]h|ts|[fjwy]|kk|tt|pp|ss)?[aiueoāīūēō]n?)+")


def _spelling(name: _Words) -> Spelling:
    parts = [name[0].text]
    for word in name[1:]:
        parts += [*word.joint.replace("’", " ").strip(" '&-").split(), word.text]
    return tuple(parts)


class EnglishNames:
    def __init__(self, text: str, index: Index) -> None:
        self._draft = text
        self._sources = EnglishSources(index)
        self._likeness = EnglishLikeness(self._sources)

    def __iter__(self) -> Iterator[Name]:
        for run in runs_in(self._draft):
            for name in self._in_run(run):
                at, match = (name[0].start, name[-1].end), self._likeness.match(_spelling(name))
                if match.verdict == "found":
                    yield Name(at, match, "en")
                elif len(name) > 1 or not self._is_derived(name[0]):
                    rare = (word.key for word in name if not is_ordinary(word.key))
                    is_japanese = all(map(_ROMANISED.fullmatch, rare))
                    yield Name(at, match, None if run.in_japanese else "en", is_japanese)

    def _in_run(self, run: WordRun) -> Iterator[_Words]:
        first = run.words[0]
        if self._draft.endswith("#", 0, first.start):
            is_held = self._sources.held((first.text,))
            yield from [[first]] if is_held else self._in_headline(words_of_hashtag(first))
        elif run.in_headline:
            yield from self._in_headline(run.words)
        else:
            for part in parts_of(run):
                yield from self._in_part(part)

    def _in_headline(self, run: _Words) -> Iterator[_Words]:
        """Capitals say nothing here, so only the sources can tell a name."""
        is_name = [not word.names_nobody and self._is_name_by_sources(word) for word in run]
        done = 0
        for start in range(len(run)):
            if start < done or not is_name[start]:
                continue
            end = start + 1
            while end < len(run) and (
                (is_name[end] and run[end].joint == " ") or self._is_one(run[start : end + 1])
            ):
                end += 1
            while start > done and self._is_one(run[start - 1 : end]):
                start -= 1
            yield run[start:end]
            done = end

    def _is_one(self, name: _Words) -> bool:
        is_open = (
            words.NO_NAMES.isdisjoint((name[0].key, name[-1].key)) or name[-1].key in words.KINDS
        )
        return is_open and self._sources.has_with_capitals(_spelling(name))

    def _in_part(self, part: Part) -> Iterator[_Words]:
        name = part.words
        while name and (name[-1].key in words.LEGAL_FORMS or name[-1].key == "i"):
            name = name[:-1]
        if all(word.names_nobody for word in name):
            return
        if part.is_in_title and name[-1].key not in words.BODIES:
            yield from self._in_headline(name)
        elif len(name) == 1:
            yield from [name] if self._is_name_alone(name[0], part) else []
        elif name[0].key in (words.FUNCTION if part.opens_sentence else ("the", "i")):
            yield from self._in_part(Part(name[1:]))
        elif self._sources.held(_spelling(name)):
            yield name
        elif not part.follows_title and self._only_leads_up(name, part.opens_sentence):
            yield from self._in_part(Part(name[1:]))
        elif cut := next((n for n in range(1, len(name)) if self._parts_at(name, n)), None):
            yield from self._in_part(part._replace(words=name[:cut]))
            yield from self._in_part(Part(name[cut:], opens_sentence=name[cut].joint == "-"))
        elif self._is_described(name):
            yield name[:-1]
        elif not all(word.key in words.ALWAYS_CAPITAL or word.is_shouted for word in name):
            yield name

    def _is_name_alone(self, word: EnglishWord, part: Part) -> bool:
        if word.key in words.FUNCTION:
            return False
        if part.follows_title:
            return word.key not in words.BODIES
        if part.in_japanese and not self._is_ordinary(word):
            return not word.is_shouted
        if part.opens_sentence:
            return self._is_name_by_sources(word) or self._is_speaker(word)
        return bool(self._sources.held((word.text,))) or not (
            word.is_shouted
            or word.key in words.ALWAYS_CAPITAL
            or self._sources.has_in_lower_case(word.key)
            or (is_ordinary(word.key) and self._is_determined(word))
            or (is_ordinary(word.key) and _NUMBERED.match(self._draft, word.end))
        )

    def _is_name_by_sources(self, word: EnglishWord) -> bool:
        """An unknown word may be a rare ordinary one, so an invented name is left to the judge."""
        if word.key in words.TITLES or self._is_ordinary(word):
            return False
        is_acronym = word.text.isupper() and not word.is_shouted
        if (is_acronym and _PROSE.match(self._draft, word.end)) or _CAMEL.search(word.text):
            return True
        return bool(self._sources.held((word.text,))) or self._likeness.is_slip(word.text)

    def _is_speaker(self, word: EnglishWord) -> bool:
        """As in "Hendricks said" and "Baker said", but not "Police said" or "Bakers said"."""
        if not _SPEAKS.match(self._draft, word.end) or self._sources.has_in_lower_case(word.key):
            return False
        is_plural = word.key.endswith("s") and word.key[:-1].endswith(words.TRADES)
        return word.key.endswith("er") or not (is_plural or self._is_ordinary(word))

    def _is_determined(self, word: EnglishWord) -> bool:
        return bool(_DETERMINED.search(self._draft, max(0, word.start - 7), word.start))

    def _only_leads_up(self, name: _Words, opens_sentence: bool) -> bool:
        """Whether the first word is no part of the name, as in "Shipbuilder Brandvold"."""
        first, second, rest = name[0], name[1], _spelling(name[1:])
        if first.names_nobody and not first.is_people:
            return len(first.key) > 1 or not first.text.endswith(".")
        if not (first.is_people or (opens_sentence and self._may_describe(name))):
            return False
        if second.joint == "-":
            return True
        if first.key in words.GIVEN_NAMES or first.key in words.BEFORE_PLACES:
            return False
        if not is_ordinary(second.key):
            return second.joint == " " or first.key not in words.BODIES
        if len(rest) == 1:
            return second.key not in words.KINDS
        # "Northern Transport Authority" is not led up to where the sources have a Coastal one.
        is_held = bool(self._sources.held(rest)) and not self._sources.is_only_part(rest, -1)
        return is_held or second.key in words.GIVEN_NAMES

    def _may_describe(self, name: _Words) -> bool:
        """Say whether a sentence's first word may be an ordinary one, though it is not listed."""
        first, rest = name[0], _spelling(name[1:])
        if self._is_ordinary(first):
            return True
        if self._sources.held((first.text,)):
            return False
        if first.key.endswith((*words.TRADES, "ed", "ing")) or name[1].joint == "-":
            return not self._likeness.is_slip(first.text)
        at = self._sources.held(rest) if len(rest) > 1 else None
        return bool(at and not self._sources.neighbours(at, -1))

    def _parts_at(self, name: _Words, place: int) -> bool:
        """Whether two things meet: "Halvern's Okonkwo", "Ellery-Tamsin", "Oduya Tuesday"."""
        last, word = name[place - 1 : place + 1]
        if word.joint.startswith(("'", "’")):
            return place + 1 < len(name) or word.key not in words.KINDS
        if word.joint in ("-", " & "):
            is_word = self._is_ordinary(word)
            sides = (self._sources.held(_spelling(each)) for each in (name[:place], name[place:]))
            return last.names_nobody or (is_word and word.joint == "-") or all(sides)
        if word.key in ("may", "march"):
            return bool(_NUMBERED.match(self._draft, word.end))
        if word.is_people and place + 1 == len(name):
            return self._is_determined(name[0])  # As in "the London Russian embassy".
        is_initial = len(word.key) == 1 and word.key != "i" and place + 1 < len(name)
        return word.names_nobody and not is_initial and not word.is_people

    def _is_described(self, name: _Words) -> bool:
        """As "Ansel River" is by sources that speak of the Ansel, and of a river."""
        return (
            name[-1].key in words.KINDS
            and not all(is_ordinary(word.key) for word in name)
            and self._sources.has_in_lower_case(name[-1].key)
            and not self._sources.is_only_part(_spelling(name[:-1]), 1)
        )

    def _is_ordinary(self, word: EnglishWord) -> bool:
        """A trade's own word is known by being in lower case elsewhere."""
        if is_ordinary(word.key):
            return True
        if self._sources.held((word.text,)):
            return self._sources.has_in_lower_case(word.key)
        return word.key in self._words_of_draft

    def _is_derived(self, word: EnglishWord) -> bool:
        """Made from other words: Londoners, the Oduyas, or an acronym that the draft defines."""
        if (singular := word.text.removesuffix("s")).isupper():
            return singular in self._defined_acronyms
        stem = _INHABITANTS.sub("", word.text)
        if self._draft[max(0, word.start - 4) : word.start].lower() == "the " and stem == word.text:
            stem = singular
        return stem != word.text and len(stem) > 4 and bool(self._sources.held((stem,)))

    @cached_property
    def _words_of_draft(self) -> set[str]:
        return {word.rstrip(".,") for word in set(self._draft.split())}

    @cached_property
    def _defined_acronyms(self) -> set[str]:
        defined = set()
        for match in re.finditer(r"\(([A-Z]{2,8})s?\)", self._draft):
            before = re.findall(r"\w+", self._draft[max(0, match.start() - 100) : match.start()])
            if any(match[1] in initials_of(before[-count:]) for count in range(2, 10)):
                defined.add(match[1])
        return defined
