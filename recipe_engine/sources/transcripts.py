"""Names the speakers in a transcript, and applies a person's corrections to a machine's text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from pydantic import BaseModel, ConfigDict, Field

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.text import is_whole
from recipe_engine.sources import limits, refusals
from recipe_engine.sources.extract import tidy
from recipe_engine.sources.source import Machine, Passage, Source, require_whole

MAX_SPEAKER_CHARACTERS = 60


class Correction(BaseModel):
    """Changes one passage. What is left out stays as it is."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    index: int = Field(description="The passage's place in `passages`, from 0.")
    text: str | None = Field(
        default=None, description="Its words, without the speaker's name. Empty removes it."
    )
    speaker: str | None = Field(default=None, description="Empty or null for nobody.")
    confirmed: bool | None = Field(default=None, description="Left out, true if there is a `text`.")


def labelled(passages: Iterable[Passage]) -> Iterator[Passage]:
    """Open a passage with its speaker's name wherever the speaker changes, as the model needs."""
    for label, each in _labels(passages):
        yield each.model_copy(update={"text": label + each.text})


def unlabelled(passages: Iterable[Passage]) -> Iterator[Passage]:
    for label, each in _labels(passages):
        yield each.model_copy(update={"text": each.text.removeprefix(label)})


def _labels(passages: Iterable[Passage]) -> Iterator[tuple[str, Passage]]:
    previous = None
    for each in passages:
        yield f"{each.speaker}: " if each.speaker and each.speaker != previous else "", each
        previous = each.speaker


def corrected(
    source: Source, corrections: Sequence[Correction], speakers: Mapping[str, str]
) -> Source:
    """Give the next revision of a source. `speakers` renames them throughout, and comes first."""
    require_whole(source)
    if not (source.revision or any(each.machine for each in source.passages)):
        raise _refused("Only what a machine heard or read can be corrected. Upload a new file.")
    passages = _renamed(list(unlabelled(source.passages)), speakers)
    machine: Machine = "heard" if source.recording else "read"
    for each in corrections:
        if not 0 <= each.index < len(passages):
            raise _refused(f"There is no passage {each.index:,}. Read the source again.")
        passages[each.index] = _changed(passages[each.index], each, machine)
    if not (kept := tuple(labelled(each for each in passages if each.text))):
        raise _refused("That would leave no text. Delete the source instead.")
    with refusals.about(source.name):
        limits.CHARACTERS.check(sum(len(each.text) for each in kept))
    return source.with_passages(kept, revision=source.revision + 1)


def _renamed(passages: list[Passage], speakers: Mapping[str, str]) -> list[Passage]:
    known = {each.speaker for each in passages}
    if unknown := next((name for name in speakers if name not in known), None):
        raise _refused(f"There is no speaker '{_name(unknown)}'. Read the source again.")
    names = {old: _name(new) for old, new in speakers.items()}
    return [
        each.model_copy(update={"speaker": names.get(each.speaker or "", each.speaker)})
        for each in passages
    ]


def _changed(passage: Passage, correction: Correction, machine: Machine) -> Passage:
    changes: dict[str, object] = {}
    if correction.text is not None:
        if not is_whole(correction.text):
            raise _refused("The text holds half of a character (a lone surrogate). Type it again.")
        changes |= {"text": tidy(correction.text).strip(), "machine": None}
    if correction.confirmed is not None:
        changes["machine"] = None if correction.confirmed else machine
    if "speaker" in correction.model_fields_set:
        changes["speaker"] = _name(correction.speaker or "")
    return passage.model_copy(update=changes)


def _name(typed: str) -> str | None:
    name = " ".join(typed.split())
    if len(name) > MAX_SPEAKER_CHARACTERS or not name.isprintable():
        raise _refused(f"Give a name of up to {MAX_SPEAKER_CHARACTERS} characters of text.")
    return name or None


def _refused(message: str) -> RecipeEngineError:
    return RecipeEngineError("invalid_request", message)
