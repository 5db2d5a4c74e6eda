from collections.abc import Iterator

from recipe_engine.checks.arguments import JsonSchema
from recipe_engine.checks.case import Case, Verdict
from recipe_engine.checks.json_validation import json_fault

Argument = JsonSchema


def check(case: Case, schema: Argument) -> Iterator[Verdict]:
    if fault := json_fault(case.draft.unwrapped.text, schema):
        yield Verdict(fault.status, fault.name, f"The draft {fault.predicate}.")
    else:
        yield Verdict("passed", "valid", "The draft is JSON that follows the schema.")
