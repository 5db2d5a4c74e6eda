"""This package speaks OpenAI's protocol, with a recipe as the model."""
