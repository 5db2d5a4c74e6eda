"""This package keeps benchmarks in a server's database, for a worker to play."""
