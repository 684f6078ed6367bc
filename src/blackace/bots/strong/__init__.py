"""`strong`: a network trained by self-play, run with NumPy alone."""
