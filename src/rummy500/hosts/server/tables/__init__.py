"""The live tables and their WebSockets."""
