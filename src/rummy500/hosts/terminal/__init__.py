"""What `play`, `replay` and `review` print and read. Private."""
