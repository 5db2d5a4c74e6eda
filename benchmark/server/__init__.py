"""Benchmarks that a server keeps in its database, and that a worker plays."""
