"""`expert`: it guesses the hidden cards from the play, and tries its moves on the guesses."""
