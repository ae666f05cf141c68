"""Hands memory back after a huge request, so that one such page does not swell the server for good."""

import ctypes
import gc
import sys

# Only glibc keeps freed memory like this, and only glibc has the call.
_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def release_memory() -> None:
    gc.collect()
    if _trim:
        _trim(0)
