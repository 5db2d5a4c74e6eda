"""Holds the figures of a draft to those of its sources."""
