"""The call of "Rummy!"."""
