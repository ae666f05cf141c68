"""The command line."""

import os

from textforensics.cli.commands import main

__all__ = ["main"]

# Read when numpy loads. Its matrices here are small, and its idle threads spin on the encoder's cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
