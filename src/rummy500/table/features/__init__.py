"""Each folder is one feature, with its state, its requests and its part of a message."""
