"""What the server's benchmarks share. They run on loopback, against servers that they start."""
