"""Keeps recordings, and turns them into sources."""
