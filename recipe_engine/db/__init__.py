"""The database: its tables, transactions and job queue. Each feature has its own queries."""
