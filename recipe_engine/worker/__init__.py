"""Work that outlives a process: background runs, batches and benchmarks, on DBOS."""
