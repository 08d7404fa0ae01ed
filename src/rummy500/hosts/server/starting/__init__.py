"""What a server does once, as it starts."""
