"""Stores stories: every version of a text, what it was made from, and who has vouched for it."""
