"""Quotes: finding them in a draft, and in what was said."""
