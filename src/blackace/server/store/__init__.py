"""The database: an append-only log for each table."""
