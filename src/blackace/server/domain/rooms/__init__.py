"""A family's room: its members, whose turn it is to sit, and what its rounds add up to."""
