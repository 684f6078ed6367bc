"""Starting a server and keeping it healthy."""
