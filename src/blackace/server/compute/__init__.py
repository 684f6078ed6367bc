"""Bots, advice and reviews, in threads and worker processes."""
