"""Belief, playouts and the endgame solver, over any network. Private, and it needs Numba."""

__all__: list[str] = []
