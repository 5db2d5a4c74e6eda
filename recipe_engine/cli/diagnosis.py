"""Does the work of `recipe doctor`. Its one call holds no source."""

from contextlib import aclosing
from typing import Literal, NamedTuple

from recipe_engine.common.errors import RecipeEngineError
from recipe_engine.common.settings import Settings
from recipe_engine.judges.choice import NONE, is_a_model, judge_name, judge_on_this_machine
from recipe_engine.judges.judge import AbsentJudge
from recipe_engine.providers.call import Call, Message, Reply
from recipe_engine.providers.choice import Choice
from recipe_engine.providers.failures import CutOffError
from recipe_engine.providers.pool import ModelPool

_CALL = Call((Message(role="user", content="Reply with the word OK."),), max_output_tokens=256)


class Diagnosis(NamedTuple):
    status: Literal["ok", "warning", "failed"]
    detail: str


async def diagnose(
    settings: Settings, model: str | None, judge: str | None
) -> dict[str, Diagnosis]:
    async with aclosing(ModelPool(settings)) as pool:
        choice = await pool.choose(model)
        if choice.is_fallback:  # Calling it would download gigabytes unasked.
            cure = "Set OPENAI_API_KEY and RECIPE_MODEL, or try it with --model embedded."
            results = {
                "model": Diagnosis(
                    "warning", f"No provider is set, so runs use {choice.name}. {cure}"
                )
            }
        else:
            results = _of_the_call(choice, await pool.reply(choice, _CALL, lambda _: None))
        is_reached = not choice.is_fallback and results["model"].status != "failed"
        size = await pool.context_tokens(choice) if is_reached else choice.context_tokens
        results["context"] = (
            Diagnosis("ok", f"{size:,} tokens.")
            if size
            else Diagnosis(
                "warning", "The server tells no size. You can set RECIPE_CONTEXT_TOKENS."
            )
        )
        results["price"] = _of_the_price(choice)
        results["judge"] = await _of_the_judge(
            judge_name(judge, settings, choice.name), choice, pool
        )
    return results


def _of_the_call(choice: Choice, reply: Reply) -> dict[str, Diagnosis]:
    where = f"{choice.name} at {choice.provider_name}"
    if reply.error and not isinstance(reply.error, CutOffError):
        return {"model": Diagnosis("failed", f"{where}: {reply.error.message}")}
    reasons = reply.has_reasoned or not reply.text.strip()
    note = " It reasons first, which is billed. RECIPE_REASONING_EFFORT sets how much." * reasons
    return {
        "model": Diagnosis("ok", " ".join([f"{where} answers.{note}", *reply.warnings])),
        "streaming": Diagnosis("ok", "Text is shown as it is written.")
        if reply.was_streamed
        else Diagnosis(
            "warning", "This key may not stream the model, so a draft comes at its end."
        ),
        "usage": Diagnosis("ok", "The server counts tokens.")
        if reply.usage.input_tokens is not None
        else Diagnosis("warning", "The server counts no tokens, so usage and cost stay unknown."),
    }


def _of_the_price(choice: Choice) -> Diagnosis:
    # For a small call, as some prices rise with the size of the prompt.
    read, written = choice.price(1000, 0), choice.price(0, 1000)
    if read is None or written is None:
        cure = f"For costs and --max-cost, set RECIPE_PRICES={choice.name}=IN/OUT."
        return Diagnosis("warning", f"It is not known. {cure}")
    return Diagnosis(
        "ok", f"${1000 * read:g} in and ${1000 * written:g} out, for a million tokens."
    )


async def _of_the_judge(name: str, writer: Choice, pool: ModelPool) -> Diagnosis:
    if not is_a_model(name):
        if isinstance(judge := judge_on_this_machine(name), AbsentJudge):
            return Diagnosis("warning" if name == NONE else "failed", judge.why)
        return Diagnosis("ok", "The local judge is installed. Its first check downloads a model.")
    if name == writer.name:
        return Diagnosis("ok", f"{name} also judges each draft, in a second call.")
    try:
        choice = await pool.choose(name)
    except RecipeEngineError as error:
        return Diagnosis("failed", error.message)
    return Diagnosis(
        "warning", f"{name} at {choice.provider_name} was not called. Try it with --model."
    )
