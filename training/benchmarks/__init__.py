"""Speed and memory of every stage and interface."""

import os

# As in the server: numpy's idle threads here would spin on the cores that the server is being timed on.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
