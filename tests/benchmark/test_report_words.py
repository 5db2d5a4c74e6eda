"""The opening sentence, the notes, the departures and the terminal's text."""

import pytest

from recipe_engine.benchmark.records import CONDITIONS
from recipe_engine.benchmark.report.terminal import as_text
from recipe_engine.providers.call import Usage
from tests.benchmark.test_report import chat, chats, report_of, turn

PAPERS = {"simulator": "gpt-4o-mini", "temperature": 1, "max_output_tokens": 1000}


def recipe_and_chat(recipe, sharded, **more):
    return chats("recipe", recipe, **more) + chats("sharded", sharded, **more)


def test_a_gain_is_said_with_its_model_sample_and_interval():
    assert report_of(recipe_and_chat([100] * 20, [0, 100] * 10)).answer == (
        "A recipe did better than a chat that gives one fact a turn: 100.0 against 50.0 out of 100 "
        "with tiny on 20 instructions (40 conversations), a gain of 50.0 points "
        "(95% interval +30.0 to +70.0)."
    )


@pytest.mark.parametrize(
    ("conversations", "words"),
    [
        (recipe_and_chat([0, 100] * 10, [100] * 20), ["did worse", "a loss of 50.0"]),
        (recipe_and_chat([100] * 8, [0] * 8), ["did better", "the same on every instruction"]),
        (recipe_and_chat([0, 100] * 4, [100, 0] * 4), ["no clear difference", "95% interval -"]),
        (recipe_and_chat([100] * 8, [100] * 8), ["no clear difference", "the same score"]),
        (recipe_and_chat([100] * 8, [0, 100] * 4), ["no clear difference", "differ on only 4"]),
        (recipe_and_chat([3, 4] * 9, [0] * 18), ["near zero", "3.5 against 0.0"]),
        (recipe_and_chat([100] * 3, [0] * 3), ["too few instructions", "3 instructions"]),
        (chats("concat", [100, 0]), ["scored 50.0", "2 instructions", "no other condition"]),
        (recipe_and_chat([100], [None]), ["no other condition", "1 ended in an error"]),
        (recipe_and_chat([100, None], [None, 0]), ["Nothing can be compared"]),
        (recipe_and_chat([None], [None]), ["no result", "every conversation", "error"]),
        ([chat("recap"), chat("snowball")], ["a recap", "restates every fact"]),
        ([chat("recipe"), chat("concat")], ["a recipe", "lists every fact"]),
    ],
)
def test_the_answer_is_honest(conversations, words):
    answer = report_of(conversations).answer
    assert [each for each in [*words, "tiny"] if each not in answer] == []
    assert ("did better" in answer) == ("did better" in words)


def test_an_empty_folder_has_an_answer_and_no_more():
    assert as_text(report_of([])) == "There is no result yet: the folder holds no conversations."


def test_imported_logs_claim_nothing_for_a_recipe():
    logs = chats("concat", [100] * 6) + chats("sharded", [0] * 6)
    assert report_of(logs, origin="logged").answer.startswith(
        "In these imported logs, which test no recipe, one message that lists every fact did better"
    )


def test_the_answer_names_only_the_models_that_it_compares():
    both = [each for name in "ab" for each in recipe_and_chat([100], [0], model=name)]
    assert "with a and b on 1 instruction" in report_of([*both, chat("recipe", model="c")]).answer


def test_a_gain_over_chat_is_set_beside_the_plain_list():
    report = report_of(recipe_and_chat([80] * 6, [0] * 6) + chats("concat", [90] * 6))
    assert "a recipe did worse: 80.0 against 90.0" in report.notes[0]


def test_a_model_that_goes_against_the_mean_is_named():
    report = report_of(
        recipe_and_chat([100] * 6, [0] * 6) + recipe_and_chat([40] * 6, [50] * 6, model="odd")
    )
    assert "recipe scored clearly lower than sharded on math with odd" in report.notes[0]


@pytest.mark.parametrize(
    ("runs", "meaningless", "understated"),
    [([1, 1], True, False), ([1, 3], True, True), ([2, 2], False, True), ([10, 10], False, False)],
)
def test_few_runs_are_warned_of(runs, meaningless, understated):
    notes = " ".join(report_of(chats("full", [[100] * each for each in runs])).notes)
    assert ("meaningless" in notes, "understate" in notes) == (meaningless, understated)


def test_the_papers_own_settings_are_no_departure():
    found = report_of(chats("sharded", [[100] * 10]), **PAPERS).departures
    expected = ["prompts are our own", "at temperature 0", "twice the number", "Scoring of math"]
    assert [words in line for words, line in zip(expected, found, strict=True)] == [True] * 4


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"simulator": "rules"}, "verbatim and in order"),
        ({"simulator": "llama"}, "llama plays the user"),
        ({"judge": "big"}, "extractor and judge run at temperature 0"),
        ({"temperature": 0}, "temperature is 0;"),
        ({"temperature": None}, "temperature is the provider's default"),
        ({"max_output_tokens": 200}, "limit is 200 tokens"),
        ({"datasets": ("starter",)}, "model-written"),
        ({"runs": 3}, "has 3 runs"),
        ({"condition": "recap"}, "chats of its own"),
        ({"condition": "snowball"}, "once a turn"),
        ({"condition": "recipe"}, "recipe is our condition"),
        ({"condition": "revise"}, "revise is our condition"),
        ({"task": "database"}, "one database"),
        ({"task": "summary"}, "each document once"),
        ({"task": "news-brief-en"}, "news-brief-en and its scoring are not the paper's"),
        ({"origin": "logged"}, "the logs' own verdicts"),
        ({"origin": "rescored"}, "scored again"),
    ],
)
def test_a_departure_is_listed_where_it_applies(change, words):
    def departures(condition="sharded", task="math", runs=10, **settings):
        conversations = chats(condition, [[100] * runs], task=task)
        return " ".join(report_of(conversations, **PAPERS | settings).departures)

    assert (words in departures(), words in departures(**change)) == (False, True)


def test_logs_have_their_own_departures_and_not_the_simulations():
    went_on = chat("sharded", 0, turns=[turn(score=100), turn(score=0)], tokens_estimated=True)
    found = " ".join(report_of([went_on], origin="logged").departures)
    assert "1 chat went on after a correct answer" in found
    assert "estimated" in found
    assert [each for each in ("our own", "capped", "Scoring of", "rules") if each in found] == []


def test_the_terminal_shows_scores_usage_and_errors():
    more = {"turns": [turn(1200, 30, 0.25)], "helper_usage": Usage(cost_usd=1)}
    text = as_text(report_of(chats("full", [[0, 100, None]], tokens_estimated=True, **more)))
    rows = [" ".join(line.split()) for line in text.splitlines()]
    assert "math full 50.00 90.00 80.00 3 1 ~1,200 ~30 $0.25" in rows
    assert "1 error, rate_limited: Wait a minute." in rows
    assert "cost $3.00, counted apart" in " ".join(rows)
    assert "Simulator: rules" in text


def test_helpers_that_made_no_call_are_not_mentioned():
    unused = Usage(input_tokens=0, output_tokens=0, cost_usd=0)
    assert "helper" not in as_text(report_of([chat(helper_usage=unused)]))


def test_the_terminal_hides_the_unreliability_of_one_run():
    rows = [line.split() for line in as_text(report_of([chat()])).splitlines()]
    assert ["math", "full", "100.00", "100.00", "-", "1"] in rows


def test_fifteen_models_take_a_line_each():
    models = [f"model-{number}" for number in range(15)]
    conditions = CONDITIONS[: CONDITIONS.index("revise") + 1]
    text = as_text(report_of([chat(each, model=name) for each in conditions for name in models]))
    answer, *lines = text.splitlines()
    assert "with 15 models" in answer
    assert sum("model-" in line for line in lines) == 15
    assert len(lines) < 55
    assert max(map(len, lines)) <= 100


def test_names_cannot_steer_the_terminal():
    name = "a\x1b[2J\x9b\u202e\r\n[red]"
    error = {"code": name, "message": name}
    conversations = [
        *recipe_and_chat([100], [0], task=name, model=name),
        chat(score=None, error=error),
    ]
    text = as_text(report_of(conversations, simulator=name))
    assert text.replace("\n", "").isprintable()
    assert r"a\x1b[2J\x9b\u202e\r\n[red]" in text
