"""The watch link, and what somebody standing by the table sees."""
