"""The words by which reporters frame a quote and name its speaker, ready for patterns."""

from recipe_engine.checks.lexicon import any_of, word_list

SAYS = any_of(word_list("en", "speech.says"))
DESCRIBES = any_of(word_list("en", "speech.describes"))
NAMES_A_THING = any_of(word_list("en", "speech.names_a_thing"))
WORKS = any_of(word_list("en", "speech.works"))
TITLES = frozenset(word_list("en", "speech.titles"))
BODIES = frozenset(word_list("en", "speech.bodies"))
ROLES = frozenset(word_list("en", "speech.parts"))
HEADINGS = frozenset(word_list("en", "speech.headings"))
FUNCTION_WORDS = frozenset(word_list("en", "speech.function_words"))

SAYS_JA = any_of(word_list("ja", "speech.says"))
NAMES_A_THING_JA = f"(?:{any_of(word_list('ja', 'speech.names_a_thing'))}|して(?![いお])|[「『])"
UTTERANCES_JA = any_of(word_list("ja", "speech.utterances"))
HONORIFICS_JA = any_of(word_list("ja", "speech.honorifics"))
ROLES_JA = any_of(word_list("ja", "speech.titles"))
OFFICES_JA = any_of(word_list("ja", "speech.offices"))
HEADINGS_JA = any_of(word_list("ja", "speech.headings"))


def either(words: str) -> str:
    return any_of(words.split())


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
