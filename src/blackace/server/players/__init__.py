"""Players, who last across tables and devices: who they are, their seats and their games."""
