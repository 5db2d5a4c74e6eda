"""A run of capitalised words, parted at its titles: Wexcombe | Mayor | Denise Arkwright."""

from collections.abc import Iterator
from typing import NamedTuple

from recipe_engine.checks.names import english_words as words
from recipe_engine.checks.names.english_runs import EnglishWord, WordRun


class Part(NamedTuple):
    words: list[EnglishWord]
    opens_sentence: bool = False
    follows_title: bool = False
    # As "Financial" and "Public Works" are, in Financial Director of Public Works.
    is_in_title: bool = False
    in_japanese: bool = False


def parts_of(run: WordRun) -> Iterator[Part]:
    """An "of" parts names too, unless it follows a kind of body: Bank of Skerrow."""
    part = Part(
        [], opens_sentence=run.opens_sentence or run.in_japanese, in_japanese=run.in_japanese
    )
    for place, word in enumerate(run.words):
        is_linked = word.joint.startswith((" of ", " for "))
        if _is_title(run.words, place):
            yield part._replace(is_in_title=True)
            part = Part([], follows_title=True)
        elif is_linked and not (part.words and part.words[-1].key in words.BODIES):
            yield part
            part = Part([word], is_in_title=part.follows_title and not part.words)
        else:
            part.words.append(word)
    yield part


def _is_title(run: list[EnglishWord], place: int) -> bool:
    """Not so in Stephen King, Dean Pruitt, General Hospital or the SEC."""
    key, following = run[place].key, run[place + 1 :]
    if key == "dean":
        return len(following) != 1
    if key not in words.TITLES or (key in words.SHORT_TITLES and run[place].text.isupper()):
        return False
    if following:
        return following[0].key not in words.NO_SURNAMES or following[0].joint.startswith(
            ("'", "’")
        )
    return not (place and key in words.TITLES_ALSO_NAMES)
