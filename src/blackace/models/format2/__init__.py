"""Format 2: format 1's features, and the order of the latest moves."""
