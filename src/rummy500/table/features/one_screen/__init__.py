"""Several people around one screen."""
