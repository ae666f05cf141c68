"""Runs analyses off the event loop, a few at a time, so that the server always answers."""

import asyncio
import hashlib
from concurrent.futures import ThreadPoolExecutor

from starlette.requests import ClientDisconnect, Request

from textforensics import pipeline
from textforensics.server.bodies import AnalyzeRequest
from textforensics.server.cache import AnswerCache

# The encoder already uses every core; a second thread only keeps one huge page from holding up the rest.
_THREADS = 2
_CACHE_BYTES = 8 * 1024 * 1024
_WARM_UP_PAGE = "<h1>The server is ready</h1><p>It said that the first page should not have to wait.</p>"


class Analyst:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_THREADS)
        self._turns = asyncio.Semaphore(_THREADS)
        self._cache = AnswerCache(_CACHE_BYTES)
        self.loading = self._threads.submit(_load)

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
            answer = await asyncio.wrap_future(self._threads.submit(_analyse, body))
        self._cache.put(key, answer)
        return answer


def _load() -> None:
    pipeline.load()
    pipeline.analyze(html=_WARM_UP_PAGE, url="https://example.com/")


def _analyse(body: AnalyzeRequest) -> bytes:
    return pipeline.analyze(**dict(body)).model_dump_json().encode()
