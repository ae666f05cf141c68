"""Analyses a stream of jobs on every core, in order, holding only a few at a time."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from threading import Thread

from textforensics import InputError, encoder
from textforensics.cli.jobs import Job, Origin, Outcome, run_job

# A process takes about as long to start as this many articles take to analyse.
_ARTICLES_PER_WORKER = 20
_QUEUED_PER_WORKER = 4
_MOST_WORKERS = 61  # all that Windows allows a pool


def analyse_in_order(
    jobs: Iterable[tuple[Origin, Job | InputError]], count: int, workers: int | None
) -> Iterator[tuple[Origin, Outcome]]:
    workers = workers or min(encoder.CORES, _MOST_WORKERS, count // _ARTICLES_PER_WORKER)
    if workers <= 1:
        yield from ((origin, run_job(job)) for origin, job in jobs)
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    queued: deque[tuple[Origin, Future[Outcome]]] = deque()
    try:
        for origin, job in jobs:
            queued.append((origin, pool.submit(run_job, job)))
            if len(queued) >= workers * _QUEUED_PER_WORKER:
                oldest, future = queued.popleft()
                yield oldest, future.result()
        yield from ((origin, future.result()) for origin, future in queued)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    encoder.use_threads(1)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A killed parent cannot shut the pool down, and each worker holds its own copy of the models."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
