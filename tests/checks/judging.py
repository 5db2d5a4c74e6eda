from recipe_engine import Source, read_text
from recipe_engine.checks.assessment import assess
from recipe_engine.checks.case import Case
from recipe_engine.checks.document.corpus import Corpus
from recipe_engine.checks.document.draft import Draft
from recipe_engine.library.schema import Requirement


def findings(check, draft, *sources, notes=(), style=None, now=None):
    """`check` is a name, or {name: argument}. A source is a text or a Source."""
    read = [each if isinstance(each, Source) else read_text(each) for each in sources]
    said = {f"Note {number}": note for number, note in enumerate(notes, 1)}
    noted = Corpus([], said, withholds=False) if said else None
    checks = [{check: True} if isinstance(check, str) else check]
    requirement = Requirement.model_construct(text="Pass.", check=checks)
    return assess(Case(Draft(draft), Corpus(read, {}, now), style, noted), [requirement]).findings


def verdicts(*arguments, **options):
    return [(each.text, each.verdict) for each in findings(*arguments, **options)]
