"""Trains Hard's networks from nothing: `python -m training`. Run it again to go on from a checkpoint."""

import os

# The matrices are small, so more threads would only get in each other's way. NumPy reads this as it loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import typer

from training.stages import train

typer.run(train)
