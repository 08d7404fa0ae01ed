"""What outlives the process: players, tables and their logs. See docs/contributing/storage.md."""
