"""Measures one-shot against chat, on the tasks of Laban et al. (2025)."""
