"""Stored reviews, and what a learner does with them: progress, mistakes and puzzles."""
