"""Format 1, whose features are also the research environments'."""
