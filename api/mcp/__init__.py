"""Serves the recipes and the checks over the Model Context Protocol. Its SDK is slow to import."""
