"""Writes what a reader should know before quoting the opening sentence."""

from collections.abc import Iterator, Sequence

from recipe_engine.benchmark.records import ONE_TURN_CONDITIONS, Conversation, Method
from recipe_engine.benchmark.report.metrics import is_scored, used
from recipe_engine.benchmark.report.phrases import figure, interval, printable
from recipe_engine.benchmark.report.schema import Cell, Difference, Rescoring, overall_by_pair
from recipe_engine.common.text import counted

PAPERS_RUNS = 10
_SEES_THE_CHECKS = (
    "It selects by the same checks that score it, though it never sees an example's key facts. "
    "Its tokens are those of every draft."
)
_OUTCOMES = {"higher": "did better:", "lower": "did worse:", "unclear": "made no clear difference:"}


def notes(
    method: Method,
    conversations: Sequence[Conversation],
    cells: Sequence[Cell],
    differences: Sequence[Difference],
    main: Difference | None,
    rescoring: Rescoring | None,
) -> list[str]:
    scored = list(filter(is_scored, conversations))
    return [
        *_on_candidates(method, cells),
        *_on_the_plain_list(main, differences),
        *(_on_exceptions(main, differences) if main else ()),
        *_on_rescoring(rescoring),
        *_on_runs([cell for cell in cells if cell.instructions]),
        *_on_conversations(scored, len(conversations) - len(scored)),
    ]


def _on_candidates(method: Method, cells: Sequence[Cell]) -> Iterator[str]:
    if any(cell.condition == "recipe-candidates" for cell in cells):
        yield (
            f"recipe-candidates keeps the best of up to {counted(method.candidates or 1, 'draft')}"
            f". {_SEES_THE_CHECKS}"
        )
    if any(cell.condition == "recipe-repair" for cell in cells):
        calls = counted(method.repairs or 1, "call")
        yield f"recipe-repair makes up to {calls} to mend its draft. {_SEES_THE_CHECKS}"


def runs_range(cells: Sequence[Cell]) -> str:
    fewest, most = min(cell.fewest_runs for cell in cells), max(cell.most_runs for cell in cells)
    return counted(most, "run") if fewest == most else f"{fewest} to {most} runs"


def _on_the_plain_list(main: Difference | None, differences: Sequence[Difference]) -> Iterator[str]:
    """Compares a recipe with a plain list, as its gain may come from saying everything at once."""
    compared = overall_by_pair(differences).get(("recipe", "concat"))
    if compared and compared is not main:
        found = compared.performance
        outcome = _OUTCOMES[found.verdict]
        bounds = f"95% interval {interval(found)}"
        if found.no_interval == "too_few":
            outcome, bounds = "scored", "too few instructions to tell"
        elif found.no_interval:
            bounds = "the same gap on every instruction"
        yield (
            f"Beside a plain list of the same facts in one message, a recipe {outcome} "
            f"{figure(found.value, 1)} against {figure(found.against, 1)} ({bounds})."
        )


def _on_exceptions(main: Difference, differences: Sequence[Difference]) -> Iterator[str]:
    """Names the tasks and models that go the other way, which a mean can hide."""
    contrary = "lower" if main.performance.difference >= 0 else "higher"
    exceptions = [
        f"{printable(each.task)} with {printable(each.model)}"
        for each in differences
        if each.pair == main.pair
        and each.task is not None
        and each.model is not None
        and each.performance.verdict == contrary
    ]
    if exceptions:
        more = f", and {len(exceptions) - 3} more" if len(exceptions) > 3 else ""
        yield (
            f"Unlike the mean, {main.condition} scored clearly {contrary} than {main.against} on "
            f"{', '.join(exceptions[:3])}{more}."
        )


def _on_rescoring(rescoring: Rescoring | None) -> Iterator[str]:
    if rescoring:
        yield (
            f"Our score differs from the log's in {rescoring.higher + rescoring.lower:,} of "
            f"{counted(rescoring.compared, 'conversation')}: higher in {rescoring.higher:,}, "
            f"lower in {rescoring.lower:,}."
        )


def _on_runs(cells: Sequence[Cell]) -> Iterator[str]:
    if not cells:
        return
    fewest, most = min(cell.fewest_runs for cell in cells), max(cell.most_runs for cell in cells)
    if most == 1:
        yield "With one run of each instruction, unreliability (U) is meaningless and A equals P."
    elif fewest < PAPERS_RUNS:
        yield (
            f"Each instruction has {runs_range(cells)}. Few runs understate unreliability (U) and "
            f"aptitude (A); the paper used {PAPERS_RUNS}."
            + (" One run makes U meaningless: it counts as 0." if fewest == 1 else "")
        )
    sets = {(cell.task, frozenset(cell.performance_by_instruction)) for cell in cells}
    if len(sets) > len({cell.task for cell in cells}):
        yield (
            "Not every condition and model has scores for the same instructions. Compare them by "
            "the differences, which use only the instructions that both sides have."
        )


def _on_conversations(scored: Sequence[Conversation], errors: int) -> Iterator[str]:
    chats = [each for each in scored if each.condition not in ONE_TURN_CONDITIONS]
    if early := sum(each.stopped_early for each in chats):
        yield (
            f"{early:,} of {counted(len(chats), 'chat')} ({early / len(chats):.0%}) stopped early, "
            "at a correct answer with facts still unsaid. Having several tries favours every "
            "condition of several turns."
        )
    if capped := sum(each.met_turn_cap for each in chats):
        yield (
            f"In {capped:,} of {counted(len(chats), 'chat')}, the simulator had not given every "
            "fact by the cap on turns. Those scores say more about it than about the model."
        )
    if errors:
        yield "A conversation that ended in an error is left out of the scores. It is never a 0."
    if cut := sum(turn.cut_off for each in scored for turn in each.turns):
        yield (
            f"The output limit cut off {counted(cut, 'reply', 'replies')}. "
            "Such a reply is scored as it stands."
        )
    if any(each.tokens_estimated for each in scored):
        yield "Tokens marked ~ are estimated from the text, not counted by a provider."
    for what, fields in (("Tokens", ("input_tokens", "output_tokens")), ("Costs", ("cost_usd",))):
        unknown = sum(used(each, *fields) is None for each in scored)
        if 0 < unknown < len(scored):
            missing = counted(unknown, "conversation")
            yield f"{what} are unknown for {missing}. The means are of the others."
