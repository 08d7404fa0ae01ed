"""Hard's compiled copy of the one-deck rules, with its networks and look-ahead. Needs numba."""
