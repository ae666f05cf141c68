"""Clocks and memory gauges."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

import psutil


def milliseconds(action: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    action(*arguments)
    return round(1000 * (time.perf_counter() - start), 2)


def megabytes(pid: int) -> int:
    """Resident memory of a process and its children; 0 once it has ended."""
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        return sum(process.memory_info().rss for process in (parent, *parent.children())) // 1_000_000
    return 0


@contextmanager
def watching(gauge: Callable[[], float], every_seconds: float = 0.02) -> Iterator[list[float]]:
    """Yields a list that fills with the gauge's readings while the block runs."""
    readings, done = [gauge()], Event()

    def read() -> None:
        while not done.wait(every_seconds):
            readings.append(gauge())

    reader = Thread(target=read)
    reader.start()
    try:
        yield readings
    finally:
        done.set()
        reader.join()
