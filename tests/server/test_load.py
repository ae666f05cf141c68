import asyncio
import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from tests.samples import PARAGRAPHS, TEXT, URL, page, paragraphs
from textforensics import pipeline
from textforensics.server import guard
from textforensics.server.analyst import Analyst
from textforensics.server.app import create_app
from training.benchmarks.hostile import hostile_requests

HOSTILE = hostile_requests(size=300_000)


def test_thirty_tabs_each_get_their_own_answer(server):
    def open_tab(number):
        html = page(paragraphs([f"This is report number {number}.", *PARAGRAPHS]))
        answer = json.loads(
            server.call("/api/v1/analyze", {"html": html, "url": f"https://tab{number}.com/a"})[1]
        )
        return answer["article"]["text"].splitlines()[0], answer["publisher"]["domain"]

    with ThreadPoolExecutor(30) as tabs:
        answers = list(tabs.map(open_tab, range(30)))
    assert answers == [(f"This is report number {number}.", f"tab{number}.com") for number in range(30)]


@pytest.mark.parametrize("name", HOSTILE)
def test_hostile_input_gets_a_result_or_a_clear_refusal(server, name):
    status, body = server.call("/api/v1/analyze", HOSTILE[name])
    answer = json.loads(body)
    assert (status == 200 and answer["credibility"]) or (status in (400, 422) and answer["detail"])


def test_memory_stays_flat(server):
    """A short form of the benchmark's 2,000 requests. Each is large, so that keeping them would show."""
    words, seeded, process = TEXT.split(), random.Random(1), psutil.Process(server.process.pid)

    def memory_after(count):
        for _ in range(count):
            line, filler = " ".join(seeded.choices(words, k=20)), seeded.randbytes(250_000).hex()
            request = {"html": f"<!--{filler}--><p>{line} and the end</p>", "url": f"{URL}/{filler}"}
            assert server.call("/api/v1/analyze", request)[0] == 200
        return process.memory_info().rss

    before = memory_after(15)
    assert memory_after(60) - before < 30_000_000


def test_while_the_models_load_health_answers_and_a_bounded_queue_waits(monkeypatch, tmp_path):
    may_load, load = threading.Event(), pipeline.load
    monkeypatch.setattr(pipeline, "load", lambda: may_load.wait(120) and load())
    monkeypatch.setattr(guard, "MAX_WAITING", 3)

    async def scenario():
        transport = httpx.ASGITransport(create_app(Analyst(), tmp_path))
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
            posts = [
                asyncio.create_task(client.post("/api/v1/analyze", json={"text": TEXT})) for _ in range(4)
            ]
            await asyncio.wait(posts, return_when=asyncio.FIRST_COMPLETED)
            health = (await client.get("/api/v1/health")).json()
            may_load.set()
            return health["status"], sorted(response.status_code for response in await asyncio.gather(*posts))

    assert asyncio.run(scenario()) == ("loading", [200, 200, 200, 503])
