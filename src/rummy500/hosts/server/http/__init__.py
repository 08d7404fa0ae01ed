"""The page's files and its requests."""
