from collections.abc import Iterator
from pathlib import PurePath

from recipe_engine.checks.arguments import NoArgument
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.style.proofreading import proofread

Argument = NoArgument

_MOST_PROBLEMS = 5


def check(case: Case, argument: Argument) -> Iterator[Verdict]:
    if case.style is None:
        message = "There is no house style dictionary. Name one with the recipe's 'style' key."
        yield Verdict("skipped", "no_dictionary", message)
        return
    verdicts = list(proofread(case.draft, case.style.rules))
    problems = case.style.problems
    for problem in problems[:_MOST_PROBLEMS]:
        brief = problem.model_copy(update={"file": PurePath(problem.file).name})
        verdicts.append(Verdict("skipped", "bad_dictionary", str(brief)))
    if (more := len(problems) - _MOST_PROBLEMS) > 0:
        message = f"`recipe validate` lists the dictionary's other problems: {more:,} more."
        verdicts.append(Verdict("skipped", "bad_dictionary", message))
    # With a rule unread or untried, the draft is not known to follow them all.
    yield from verdicts or [Verdict("passed", "in_style", "The draft follows the house style.")]
