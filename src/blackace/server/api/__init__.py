"""HTTP routes, sockets, limits and pages."""
