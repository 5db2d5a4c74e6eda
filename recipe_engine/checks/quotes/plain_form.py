"""The plain forms that a quote may have for です and ます, of the same polarity and tense."""

import re
from collections.abc import Iterator

from recipe_engine.checks.lexicon import topic

_TIDYING = topic("ja", "tidying")
_COPULAS = {
    polite: [form.strip("_") for form in plain.split()]
    for polite, plain in _TIDYING["copulas"].items()
}
_VERBS = {
    stem + ending: [forms.split()[index] for forms in kinds]
    for stem, kinds in _TIDYING["verbs"]["stems"].items()
    for index, ending in enumerate(_TIDYING["verbs"]["endings"].split())
}
_FORMS = _COPULAS | _VERBS
# A line may break anywhere. The longest comes first, so that ませんでした keeps its tense.
_POLITE = re.compile(
    "(?=({}))".format("|".join(r"\n?".join(each) for each in sorted(_FORMS, key=len, reverse=True)))
)
# The い that speech drops from ている.
ELIDED = re.compile("(?<=[てで])い(?=[るたてなま])")


def polite_endings(text: str) -> Iterator[tuple[int, int, list[str]]]:
    """Give the place of each, and the plain forms that may stand there."""
    for found in _POLITE.finditer(text):
        if not text.endswith("ません", 0, found.start()):
            yield *found.span(1), _FORMS[found[1].replace("\n", "")]
