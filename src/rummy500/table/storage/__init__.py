"""The store's interface, its form in memory, and the results that it keeps."""
