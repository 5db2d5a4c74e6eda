"""Judges answer the questions that code cannot: a model on this machine, or a provider's."""
