"""What outlives the process: players, tables and their logs. docs/contributing/storage.md describes the format."""
