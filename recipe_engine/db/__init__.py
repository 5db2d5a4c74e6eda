"""This package holds the tables, transactions and job queue. Each feature has its own queries."""
