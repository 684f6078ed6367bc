"""What each rule of thumb is worth, in units of roughly one turn.

They were tuned together on duplicate deals, against both `greedy` and `casual` itself.
"""

# A play kept in hand costs a turn to shed, less when it is high or likely to stand.
SINGLE_COST = 1.24
PAIR_COST = 0.89
TRIPLE_COST = 0.67
RUN_COST = 0.98
SINGLE_HEIGHT = 0.97
PAIR_HEIGHT = 0.77
SET_HEIGHT = 0.29
BOMB_WORTH = 0.98
CONTROL = 0.87

# Going out: a hand that would run out from the lead, and a play that wins that lead.
NEAR_OUT = 0.54
RUN_OUT = 3.21

# Leading.
LEAD_STANDS = 0.21
LEAD_HEIGHT = 0.63
LEAD_SIZE = 0.02

# Beating a play rather than passing.
FOLLOW_STANDS = 0.1
BEAT_OPPONENT = 0.19
BEAT_PARTNER = 0.12
BEAT_SAFE_PARTNER = 0.33

# Seats that are short of cards.
BLOCK = 2.45
BEAT_CLOSE_PARTNER = 1.21
URGENT_STANDS = 0.49
LET_OUT = 2.31
FEED = 1.09

# The black ace, and how each move changes the log odds that a seat holds it.
SHOW_ACE = 0.41
BEAT_ME = 0.12
SPARED_ME = 0.18

OVERTAKE = 0.24
"""The chance that a partner who can beat a play does so."""

GIFT_HEIGHT = 1.0
"""A returned card helps its receiver, the more the higher it is."""
