"""The lexicon's Japanese words for names, as sets."""

from recipe_engine.checks.lexicon import word_list


def _words(*paths: str) -> frozenset[str]:
    return frozenset(word for path in paths for word in word_list("ja", path))


HONORIFICS = _words("people.honorifics")
HEADS = _words("people.heads")
TITLES = HONORIFICS | HEADS | _words("people.titles")
TITLES_OF_PLACES = _words("names.titles_of_places")
LEGAL_FORMS = _words("names.legal_forms")
FIRM_KINDS = _words("names.firm_kinds")
QUALIFIERS = _words("names.qualifiers")
SURE_KINDS = FIRM_KINDS | _words("names.sure_kinds")
KINDS = SURE_KINDS | _words("names.kinds")
FINAL_KINDS = _words("names.final_kinds")
AFTER_FINAL_KINDS = _words("names.after_final_kinds")
FALSE_MARKERS = _words("names.false_markers")
AFFIXES = "".join(word_list("ja", "names.affixes"))
COUNTERS = "".join(word_list("ja", "names.counters"))
NO_NAMES = _words("names.no_names")
KANA_WORDS = _words("names.kana_words")
NATURE = _words("names.nature")
SHORT_NAMES = _words("names.short_names")
SAME_NAMES = [group.split("=") for group in word_list("ja", "names.same_names")]
SAME_KINDS = [group.split("=") for group in word_list("ja", "names.same_kinds")]
