"""Bounded measurements, each run as `python -m benchmarks.NAME`."""
