"""Family rooms as a server runs them: their queues and tables, their page and their standings."""
