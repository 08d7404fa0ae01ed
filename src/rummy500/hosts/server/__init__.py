"""The server: HTTP for the page, and a WebSocket for each table."""
