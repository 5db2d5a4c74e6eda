"""A batch makes one run for each row of a table. See docs/batches.md."""
