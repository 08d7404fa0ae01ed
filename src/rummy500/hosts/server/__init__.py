"""The routes and the WebSocket of docs/protocol.md."""
