"""The game that `blackace play` runs."""
