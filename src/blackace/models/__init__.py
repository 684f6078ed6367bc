"""Network formats: for each, its features, its forward pass and its file. Private."""

__all__: list[str] = []
