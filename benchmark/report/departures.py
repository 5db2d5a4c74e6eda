"""Lists where the method behind a folder's results is not the paper's."""

from collections.abc import Iterator, Sequence

from recipe_engine.benchmark.instruction import FULL_MARKS
from recipe_engine.benchmark.records import ONE_TURN_CONDITIONS, RULES, Condition, Manifest, Method
from recipe_engine.benchmark.report.notes import PAPERS_RUNS, runs_range
from recipe_engine.benchmark.report.phrases import listed, printable
from recipe_engine.benchmark.report.schema import Cell
from recipe_engine.benchmark.results import Results
from recipe_engine.common.text import counted

_PAPERS_SIMULATOR = "gpt-4o-mini"
_PAPERS_TEMPERATURE = 1
_PAPERS_OUTPUT_LIMIT = 1000

_BLEU = (
    "a perfect answer scores exactly 100 and counts as correct. In the authors' code its BLEU is "
    "a hair over the top, and never does."
)
_EVALUATORS = {
    "math": (
        "numbers are compared by value. The authors' code reads $100.00 as 1, fails 18.00 against "
        "18, and matches 3/4 with 4."
    ),
    "actions": (
        "calls are parsed and matched by our own code, which is more lenient about layout than the "
        "authors' checker: it accepts calls with prose around them, or split over several lists."
    ),
    "database": (
        "the query runs as written, read-only and under a time limit. The authors' code puts the "
        "gold query's literals into it, ignores DISTINCT, and loses a query after a leading "
        "comment. Ours runs on one database, not on many variants, so it is more lenient: a wrong "
        "query can return the right rows."
    ),
    "code": (
        "the answer runs in a sandbox and keeps its helper functions, which the authors' code "
        "drops."
    ),
    "data2text": _BLEU,
    "translation": _BLEU,
    "summary": (
        "coverage is judged with our own prompt, by {judge}. Citations count only against the "
        "row's own documents, and a summary is cut at its 300th word, not line by line. So these "
        "scores cannot be compared with the paper's."
    ),
}
_CONDITIONS: dict[Condition, str] = {
    "recap": "recap plays chats of its own; the paper adds the last turn to those of sharded.",
    "snowball": "snowball restates each shard once a turn; the authors' code repeats shards.",
    "recipe": (
        "recipe is our condition, not the paper's. It has the composer's own wording, which states "
        "the task again after any documents."
    ),
    "revise": (
        "revise is our condition, not the paper's. It plays chats of its own, and does not reuse "
        "the user's turns of sharded. It has the composer's own wording, which says that a later "
        "requirement wins over an earlier one."
    ),
    "revise-draft": (
        "revise-draft is our condition, not the paper's. It is revise with the model's last draft "
        "in each prompt, and the composer's wish to change nothing else in it."
    ),
    "recipe-candidates": (
        "recipe-candidates is our condition, not the paper's. It chooses among its drafts by the "
        "checks' verdicts."
    ),
    "recipe-repair": (
        "recipe-repair is our condition, not the paper's. The model is shown its failed checks."
    ),
}
_RECIPES = (
    "A recipe's examples are not the paper's tasks. Every reply is a draft, a chat never stops "
    "early, and only the last draft is scored. In full, the instructions, requirements and sources "
    "come as one message of running text. Where the server can hold a reply to the recipe's shape, "
    "it does so in recipe, recipe-candidates and recipe-repair alone."
)


def departures(results: Results, cells: Sequence[Cell]) -> list[str]:
    method = results.manifest.method
    simulated = method.origin == "simulated"
    found = list(_simulated(results.manifest, cells) if simulated else _imported(results))
    scored = [cell for cell in cells if cell.instructions]
    if any({cell.fewest_runs, cell.most_runs} != {PAPERS_RUNS} for cell in scored):
        found.append(f"Each instruction has {runs_range(scored)}; the paper used {PAPERS_RUNS}.")
    if method.origin != "logged":
        tasks = {cell.task for cell in cells} - results.manifest.recipes.keys()
        found += [_evaluator(task, method) for task in sorted(tasks)]
    if results.manifest.recipes:
        found.append(_RECIPES)
    return found


def _simulated(manifest: Manifest, cells: Sequence[Cell]) -> Iterator[str]:
    method, conditions = manifest.method, {cell.condition for cell in cells}
    has_chats = bool(conditions - set(ONE_TURN_CONDITIONS))
    yield "All prompts are our own, so scores are not directly comparable with the paper's."
    if "starter" in manifest.datasets:
        yield "The starter set's instructions are model-written, not the paper's curated ones."
    if any(cell.task not in manifest.recipes for cell in cells):
        yield from _helpers(method, has_chats)
    elif has_chats:
        user = (
            "The rules simulator says the shards verbatim and in order"
            if method.simulator == RULES
            else f"{printable(method.simulator)} plays the user"
        )
        yield f"{user}. In the paper GPT-4o-mini picks and rephrases each to fit the last reply."
    if method.temperature != _PAPERS_TEMPERATURE:
        given = (
            "the provider's default" if method.temperature is None else f"{method.temperature:g}"
        )
        yield f"The assistant's temperature is {given}; the paper used {_PAPERS_TEMPERATURE}."
    if method.max_output_tokens != _PAPERS_OUTPUT_LIMIT:
        limit = method.max_output_tokens
        given = "the provider's default" if limit is None else counted(limit, "token")
        yield (
            f"The output limit is {given}; the paper used {_PAPERS_OUTPUT_LIMIT:,} tokens, "
            "and 10,000 for reasoning models."
        )
    if has_chats and method.shards:
        yield (
            f"A chat's shards are joined into at most {method.shards} turns. "
            "Their words and their order stay as they are."
        )
    if has_chats and method.simulator != RULES and method.user_temperature not in (None, 1):
        yield f"The user's temperature is {method.user_temperature:g}; the paper used 1."
    if has_chats:
        yield "Turns are capped at twice the number of shards; the authors' code has no cap."
    yield from (text for condition, text in _CONDITIONS.items() if condition in conditions)
    if has_chats and any(cell.task == "summary" for cell in cells):
        yield "A summary chat gets each document once; the authors' code sends the first twice."


def _helpers(method: Method, has_chats: bool) -> Iterator[str]:
    at_zero = ["judge"] if method.judge else []
    if method.simulator == RULES:
        yield (
            "The rules simulator says the shards verbatim and in order, and code finds the answer "
            "attempts. In the paper GPT-4o-mini picks and rephrases each shard to fit the last "
            "reply, classifies the reply and extracts its answer."
            if has_chats
            else "Code finds the answer in a reply; in the paper GPT-4o-mini extracts it."
        )
    else:
        at_zero = ["classifier", "extractor", *at_zero]
        # A provider's prefix or a date after the name is still that model.
        name = method.simulator.lower().rpartition("/")[2]
        if name != _PAPERS_SIMULATOR and not name.startswith(f"{_PAPERS_SIMULATOR}-20"):
            yield (
                f"{printable(method.simulator)} plays the user, the classifier and the extractor; "
                "the paper used GPT-4o-mini."
            )
    if at_zero:
        yield f"The {listed(at_zero)} {'run' if at_zero[1:] else 'runs'} at temperature 0."


def _imported(results: Results) -> Iterator[str]:
    yield (
        "The conversations come from logs, which may be only a part of an experiment. Their "
        "prompts, simulator and settings are those of whoever made them."
    )
    if results.manifest.method.origin == "logged":
        yield "The scores are the logs' own verdicts, with any faults of their evaluators."
    else:
        yield (
            "Each conversation's last attempt is scored again: our code finds its answer, or takes "
            "the log's where it finds none. The logs still decide which replies are attempts, "
            "and where each chat ends, even if it went on after a correct answer."
        )
    went_on = [
        each
        for each in results.conversations
        if any(turn.score == FULL_MARKS for turn in each.turns[:-1])
    ]
    if went_on:
        wrong = sum(each.score is not None and each.score < FULL_MARKS for each in went_on)
        yield (
            f"{counted(len(went_on), 'chat')} went on after a correct answer, where the paper's "
            f"method stops, and {wrong:,} of them ended wrong. The last attempt counts."
        )
    if any(each.tokens_estimated for each in results.conversations):
        yield "Tokens are estimated from the text, as the logs hold no counts."


def _evaluator(task: str, method: Method) -> str:
    if task not in _EVALUATORS:
        return f"The task {printable(task)} and its scoring are not the paper's."
    judge = printable(method.judge) if method.judge else "the judge model"
    return f"Scoring of {task}: {_EVALUATORS[task].format(judge=judge)}"
