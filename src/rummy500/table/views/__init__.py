"""What a seat is told."""
