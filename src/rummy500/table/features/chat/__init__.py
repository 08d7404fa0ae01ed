"""What the people at a table of friends say to each other."""
