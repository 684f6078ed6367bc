"""Tables as folds of typed events. Nothing here does I/O or reads a clock."""
