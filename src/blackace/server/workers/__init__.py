"""The processes that search. Only they load Numba, whose first compile takes up to a minute."""
