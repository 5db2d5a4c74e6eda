"""The grammar that holds a draft to its recipe's shape."""

import re

import pytest
import regex

from recipe_engine.library.schema import Requirement
from recipe_engine.runs.shape import grammar_of
from tests.stand_in import error, says

STORY = ["headline", {"headings": 1, "paragraphs": {"min": 2}, "list_items": 0}]
LIST = {"list_items": 2, "paragraphs": 0}
SHAPED = """
instructions: Name two colours.
model: {temperature: 0, max_output_tokens: 200}
requirements: [{text: Give a list., check: {list_items: 2, paragraphs: 0, headings: 0}}]
"""


def grammar(check):
    return grammar_of([Requirement(text="A shape.", check=check)])


def allows(gbnf, text):
    """Read the grammar as a regular expression, with a named group for each rule."""

    def translated(token):
        if token[0][0] == '"':
            return f"(?:{regex.escape(token[0][1:-1].replace(chr(92) + 'n', chr(10)))})"
        return f"(?&{token[0].replace('-', '_')})" if token[0][0].isalpha() else token[0].strip()

    rules = (line.split(" ::= ") for line in gbnf.splitlines())
    token = re.compile(r'"[^"]*"|\[[^]]*\]|[a-z][\w-]*| ')
    groups = (
        f"(?P<{name.replace('-', '_')}>{token.sub(translated, body)})" for name, body in rules
    )
    return bool(regex.fullmatch(f"(?(DEFINE){''.join(groups)})(?&root)", text))


@pytest.mark.parametrize(
    ("check", "text", "allowed"),
    [
        (STORY, "# Fares rise\n\n180 seats.\n\n3.5 miles.\n\n「値上げ」と話した。", True),
        (STORY, "# Fares rise\n\nOnly one paragraph.", False),
        (STORY, "No headline.\n\nOne.\n\nTwo.", False),
        (STORY, "# Fares rise\n\nOne.\n\nTwo.\n\n## More", False),
        (STORY, "# Fares rise\n\nOne.\n\nTwo.\n\n**More**", False),
        (STORY, "# Fares rise\n\nOne.\n\nTwo.\n\n1. An item", False),
        (STORY, "```\n# Fares rise\n\nOne.\n\nTwo.\n```", False),
        (LIST, "1. One\n2. Two", True),
        (STORY, "# Fares rise\n\nOne.\n\n\t\t\t", False),
        (STORY, "# 値上げ\n\n\u3000一つ目。\n\n\u3000\u3000", False),
        (STORY, "# 値上げ\n\n\u3000一つ目。\n\n\u3000二つ目。", True),
        (LIST, "1. One\n2. \t", False),
        (LIST, "1. One", False),
        (LIST, "1. One\n2. Two\n3. Three", False),
        (LIST, "Here they are:\n\n1. One\n2. Two", False),
        ("headline", "# Fares rise\n\n**Why?**\n> Costs.", True),
        ("headline", "Fares rise\n\nCosts.", False),
    ],
)
def test_the_grammar_allows_what_the_checks_pass(check, text, allowed):
    assert allows(grammar(check), text) == allowed


@pytest.mark.parametrize("check", [{"max_words": 9}, {"paragraphs": {"min": 1}}, {"headings": 900}])
def test_no_shape_or_a_huge_one_has_no_grammar(check):
    assert grammar(check) is None


@pytest.mark.parametrize(
    ("owner", "fields"),
    [("llamacpp", ["grammar"]), ("vllm", ["structured_outputs"]), ("anyone", [])],
)
def test_only_a_server_that_takes_a_grammar_gets_it(engine, stand_in, team, owner, fields):
    stand_in.models = [{"id": "m", "owned_by": owner}]
    team("shaped", SHAPED)
    run = engine.run("shaped", model="m")
    engine.revise(run.id, "Make it one sentence.")
    sent = [
        [name for name in ("grammar", "structured_outputs") if name in request.body]
        for request in stand_in.requests
    ]
    assert sent == [fields, []]


@pytest.mark.parametrize("first", [error(400, "Failed to parse grammar"), says("")])
def test_a_grammar_that_does_not_suit_the_model_is_dropped(engine, stand_in, team, first):
    stand_in.models = [{"id": "m", "owned_by": "llamacpp"}]
    stand_in.will(first, says("1. Red\n2. Blue"))
    team("shaped", SHAPED)
    assert engine.run("shaped", model="m").status == "succeeded"
    assert ["grammar" in request.body for request in stand_in.requests] == [True, False]


@pytest.mark.real_model
def test_llama_cpp_keeps_to_the_grammar(make_engine, team):
    team("shaped", SHAPED)
    run = make_engine().run("shaped", model="embedded:135m")
    assert (run.status, {each.status for each in run.findings}) == ("succeeded", {"passed"})
