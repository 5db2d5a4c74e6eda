"""The lists by which speech and its speakers are recognised, as patterns and sets."""

from recipe_engine.checks.lexicon import Language, any_of, word_list


def _words(language: Language, paths: str) -> list[str]:
    return [word for path in paths.split() for word in word_list(language, path)]


def english(paths: str) -> str:
    """Match any word of these lists, with either apostrophe and across the end of a line."""
    return any_of(_words("en", paths)).replace(r"\ ", r"\s").replace("'", "['’]")


def japanese(paths: str) -> str:
    return any_of(_words("ja", paths))


def either(paths: str) -> str:
    """Match a word of these lists in either language. An English one starts a word."""
    return rf"(?:\b{english(paths)}|{japanese(paths)})"


def english_set(paths: str) -> frozenset[str]:
    return frozenset(_words("en", paths))


SAYS = english("speech.says")
DESCRIBES = english("speech.describes")
TITLES = english_set("people.honorifics people.titles")
BODIES = english_set("speech.bodies")
FUNCTION_WORDS = english_set("speech.function_words")

SAYS_JA = japanese("speech.says")
HONORIFICS_JA = japanese("people.honorifics")
ROLES_JA = japanese("people.titles people.heads people.roles")
