"""Works out what a call cost, from the price list that ships with genai-prices."""

import re

import genai_prices

from recipe_engine.providers.call import Usage
from recipe_engine.providers.provider import Provider
from recipe_engine.providers.request import OPENAI_MODEL

_RATES = re.compile(r"\$?(\d*\.?\d+)/\$?(\d*\.?\d+)")
# Only their makers serve these, so the price holds behind a gateway. An open model's does not.
_CLOSED_MODEL = re.compile(rf"{OPENAI_MODEL.pattern}|claude-|gemini-")


def cost_in_usd(
    provider: Provider, model: str, usage: Usage, cache_writes: int, named: str | None
) -> float | None:
    """`named` is the user's own price: dollars for a million tokens as IN/OUT, or a model."""
    if usage.input_tokens is None or usage.output_tokens is None:
        return None
    if named and (rates := _RATES.fullmatch(named)):
        return (usage.input_tokens * float(rates[1]) + usage.output_tokens * float(rates[2])) / 1e6
    cache_reads = min(usage.cached_tokens or 0, usage.input_tokens)
    tokens = genai_prices.Usage(
        input_tokens=usage.input_tokens,
        output_tokens=usage.output_tokens,
        cache_read_tokens=cache_reads,
        cache_write_tokens=min(cache_writes, usage.input_tokens - cache_reads),
    )
    try:
        if named:
            price = genai_prices.calc_price(tokens, named)
        elif provider.dialect != "compatible":
            price = genai_prices.calc_price(tokens, model, provider_id=provider.dialect)
        elif _CLOSED_MODEL.match(model):
            price = genai_prices.calc_price(tokens, model.removeprefix("openai/"))
        else:
            price = genai_prices.calc_price(tokens, model, provider_api_url=provider.url)
    except LookupError:
        return None
    return float(price.total_price)
