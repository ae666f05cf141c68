"""The server's start-up, its memory, and how it bears load and hostile input."""

import time
from concurrent.futures import ThreadPoolExecutor
from html import escape
from statistics import median

import psutil

from textforensics.server import MAX_REQUEST_BYTES
from training.benchmarks.hostile import hostile_requests
from training.benchmarks.server import Server, running_server
from training.benchmarks.timing import megabytes, milliseconds, watching
from training.data import Row

_IDLE_SECONDS = 3


def start_up() -> Row:
    def once() -> float:
        start = time.perf_counter()
        with running_server():
            return time.perf_counter() - start

    return {
        "ready_without_bytecode_seconds": round(once(), 2),
        "ready_seconds": round(median(once() for _ in range(3)), 2),
    }


def idle(server: Server) -> Row:
    process = psutil.Process(server.process.pid)
    return {"idle_cpu_percent": process.cpu_percent(_IDLE_SECONDS), "memory_mb": megabytes(process.pid)}


def scaling(server: Server, pages: list[Row]) -> Row:
    """Ten usual articles one at a time, then joined into one page."""
    markup = ["".join(f"<p>{escape(line)}</p>" for line in page["text"].split("\n")) for page in pages[:10]]
    apart = sum(milliseconds(server.analyze, {"html": html}) for html in markup) / len(markup)
    return {
        "ten_times_longer_costs": round(milliseconds(server.analyze, {"html": "".join(markup)}) / apart, 1)
    }


def thirty_tabs(server: Server, pages: list[Row]) -> Row:
    requests = [
        {"html": pages[tab % len(pages)]["html"], "url": f"https://tab{tab}.example.com/a"}
        for tab in range(30)
    ]
    with (
        watching(lambda: milliseconds(server.call, "/api/v1/health"), 0.1) as health,
        ThreadPoolExecutor(30) as tabs,
    ):
        total = milliseconds(lambda: list(tabs.map(server.analyze, requests)))
    return {"thirty_tabs_ms": total, "slowest_health_meanwhile_ms": max(health)}


def many_requests(server: Server, pages: list[Row], count: int = 2000) -> Row:
    """Each is a different page of one real paragraph, which keeps the run short."""
    lines = [line[:350] for page in pages for line in page["text"].split("\n") if len(line) > 200]
    memory = {}
    for number in range(1, count + 1):
        html = f"<h1>Story {number}</h1><p>{escape(lines[number % len(lines)])}</p>"
        server.analyze({"html": html, "url": f"https://site{number}.example.com/news/story"})
        if number % (count // 4) == 0:
            memory[number] = megabytes(server.process.pid)
    return {"memory_mb_after_requests": memory}


def worst_cases(server: Server) -> Row:
    def send(body: bytes) -> None:
        if (status := server.call("/api/v1/analyze", body)[0]) not in (200, 400, 422):
            raise RuntimeError(f"The server answered {status} to {body[:80]!r}")

    # The smaller size is the largest that trafilatura itself is given.
    sizes = (390_000, MAX_REQUEST_BYTES - 50_000)
    with watching(lambda: megabytes(server.process.pid)) as memory:
        times = {
            f"{name} ({size:,} bytes)": milliseconds(send, body)
            for size in sizes
            for name, body in hostile_requests(size).items()
        }
    slowest = sorted(times, key=times.__getitem__, reverse=True)[:3]
    return {
        "slowest_hostile_ms": {name: times[name] for name in slowest},
        "hostile_peak_mb": max(memory),
        "memory_mb_afterwards": megabytes(server.process.pid),
    }
