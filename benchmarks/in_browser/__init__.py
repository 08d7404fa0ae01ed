"""The parts of benchmarks/site.py that run in the browser."""
