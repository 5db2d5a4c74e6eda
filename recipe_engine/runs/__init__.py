"""Turns an order into a stored run."""
