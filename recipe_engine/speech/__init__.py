"""Turns a recording's sound into passages, on this machine or through a provider."""
