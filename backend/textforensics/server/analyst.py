"""Runs analyses off the event loop, a few at a time, so that the server always answers."""

import asyncio
import hashlib
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from starlette.requests import ClientDisconnect, Request

from textforensics import pipeline
from textforensics.server.bodies import AnalyzeRequest
from textforensics.server.cache import AnswerCache

# The encoder already uses every core; a second thread only keeps one huge page from holding up the rest.
_THREADS = 2
_CACHE_BYTES = 8 * 1024 * 1024
_WARM_UP_PAGE = "<h1>The server is ready</h1><p>It said that the first page should not have to wait.</p>"

T = TypeVar("T")


class Analyst:
    def __init__(self) -> None:
        self._turns = asyncio.Semaphore(_THREADS)
        self._cache = AnswerCache(_CACHE_BYTES)
        self.loading = _in_own_thread(_load)

    @property
    def is_ready(self) -> bool:
        return self.loading.done() and not self.loading.exception()

    async def answer(self, body: AnalyzeRequest, request: Request) -> bytes:
        """The Analysis as JSON."""
        key = hashlib.sha256(await request.body()).digest()
        if answer := self._cache.get(key):
            return answer
        async with self._turns:
            await asyncio.wrap_future(self.loading)
            if await request.is_disconnected():
                raise ClientDisconnect
            answer = await asyncio.wrap_future(_in_own_thread(lambda: _analyse(body)))
        self._cache.put(key, answer)
        return answer


def _in_own_thread(work: Callable[[], T]) -> Future[T]:
    """lxml keeps every tag and attribute name that a thread has parsed until that thread ends."""
    thread = ThreadPoolExecutor(1)
    result = thread.submit(work)
    thread.shutdown(wait=False)
    return result


def _load() -> None:
    pipeline.load()
    pipeline.analyze(html=_WARM_UP_PAGE, url="https://example.com/")


def _analyse(body: AnalyzeRequest) -> bytes:
    return pipeline.analyze(**dict(body)).model_dump_json().encode()
