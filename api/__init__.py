"""This package serves the engine over HTTP."""
