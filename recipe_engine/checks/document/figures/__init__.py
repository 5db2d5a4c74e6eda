"""Reads the figures, dates and times of a text, in English and Japanese."""
