"""Live tables: storing each step, telling each viewer, and meeting deadlines."""

MOST_TABLES = 3000
"""In a server's memory, unless the host says otherwise. So many fit a machine of 1 GB."""
