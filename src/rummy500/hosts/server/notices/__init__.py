"""Notices to a closed page, by Web Push."""
