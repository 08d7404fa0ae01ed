"""Turn clocks, idle players, and the computers that sit in for them."""
