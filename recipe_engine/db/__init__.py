"""Sources, recipe versions and runs, in a SQL database."""
