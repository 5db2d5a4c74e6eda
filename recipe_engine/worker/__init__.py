"""Does the work that outlives a request, on DBOS: background runs, batches and benchmarks."""
