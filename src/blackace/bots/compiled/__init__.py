"""`greedy` and `casual` for compiled code, as opponents in training. This needs Numba."""
