"""`casual`: rules of thumb, as a sensible relative plays."""
