"""Playing again."""
