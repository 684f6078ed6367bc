"""Puzzles and "Who holds the black ace?" quizzes. Finding them needs Numba; using them does not."""
