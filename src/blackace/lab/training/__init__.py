"""Training by self-play. Actors turn weights into experience, and the learner does the reverse."""
