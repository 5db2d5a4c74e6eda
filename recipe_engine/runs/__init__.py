"""Turns a request into a checked draft, and stores it as a run. See docs/runs.md."""
