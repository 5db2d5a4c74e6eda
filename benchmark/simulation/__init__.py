"""Plays conversations and saves them."""
