"""The game in the browser alone: a host that runs in a Web Worker, and the build that writes its files."""
