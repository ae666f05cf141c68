"""Hands memory back, so that large pages do not swell the server for good."""

import ctypes
import sys

# Only glibc keeps freed memory like this, and only glibc has the calls.
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_ARENA_MAX = -8


def use_one_heap() -> None:
    """Call before any thread starts: the free end of a thread's own heap is never handed back."""
    if mallopt := getattr(_LIBC, "mallopt", None):
        mallopt(_M_ARENA_MAX, 1)


def release_memory() -> None:
    # Imported here, so that start-up imports trafilatura in the loading thread alone.
    from trafilatura.meta import reset_caches

    # Its caches, and urllib's, hold whole texts and addresses of any size. It also collects garbage.
    reset_caches()
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(0)
