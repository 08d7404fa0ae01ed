"""Finds the sentences in the source, and keeps the catalogues in step with them."""
