"""Turns a results folder into figures, for the terminal, as JSON and as a web page."""
