"""Getting a seat back from another browser."""
