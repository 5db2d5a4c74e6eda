"""This package calls a model: a provider's, or the embedded one. See docs/providers.md."""
