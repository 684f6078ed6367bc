"""Real servers, databases, browsers and players, for tests and benchmarks alike."""
