"""Numbers, read by value and unit."""
