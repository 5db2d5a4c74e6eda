"""Works out what a call cost, from the price list that ships with genai-prices."""

import re

import genai_prices

from recipe_engine.providers.call import Usage
from recipe_engine.providers.provider import Provider
from recipe_engine.providers.request import OPENAI_MODEL

# Only their makers serve these, so the price holds behind a gateway. An open model's does not.
_CLOSED_MODEL = re.compile(rf"{OPENAI_MODEL.pattern}|claude-|gemini-")


def cost_in_usd(provider: Provider, model: str, usage: Usage) -> float | None:
    if usage.input_tokens is None or usage.output_tokens is None:
        return None
    tokens = genai_prices.Usage(
        input_tokens=usage.input_tokens,
        output_tokens=usage.output_tokens,
        cache_read_tokens=min(usage.cached_tokens or 0, usage.input_tokens),
    )
    try:
        if provider.dialect != "compatible":
            price = genai_prices.calc_price(tokens, model, provider_id=provider.dialect)
        elif _CLOSED_MODEL.match(model):
            price = genai_prices.calc_price(tokens, model.removeprefix("openai/"))
        else:
            price = genai_prices.calc_price(tokens, model, provider_api_url=provider.url)
    except LookupError:
        return None
    return float(price.total_price)
