"""The official recipes."""
