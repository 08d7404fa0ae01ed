"""What outlives the process: players, tables and their logs. docs/storage.md describes the format."""
