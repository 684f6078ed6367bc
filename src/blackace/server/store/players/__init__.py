"""What is stored of players: their keys and tokens, their games, and erasing all of it."""
