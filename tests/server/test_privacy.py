import socket

import psutil
import pytest

from tests.samples import TEXT, page
from training.benchmarks.server import running_server

SECRET = "zanzibarquux"
# The real server, which reports any use of the network and any file that it opens for writing,
# and in which one headline causes a fault whose message quotes the request.
WATCHED_SERVER = """
import os, sys
from textforensics import pipeline
from textforensics.cli import main

def report(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        print("NETWORK", event, flush=True)
    if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        print("WRITING", arguments[0], flush=True)

def faulty(analyze=pipeline.analyze, **request):
    if request.get("title") == "fault":
        raise KeyError(request)
    return analyze(**request)

pipeline.analyze = faulty
sys.addaudithook(report)
main()
"""


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    """What a server did with requests whose every address leads to a listener of ours."""
    home = tmp_path_factory.mktemp("home")
    variables = dict.fromkeys(["HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_DATA_HOME"], str(home))
    with (
        socket.create_server(("127.0.0.1", 0)) as bait,
        running_server(environment=variables, python_arguments=["-B", "-c", WATCHED_SERVER]) as server,
    ):
        url = f"http://127.0.0.1:{bait.getsockname()[1]}/{SECRET}"
        html = f'<!DOCTYPE html SYSTEM "{url}">' + page(after=f"<img src='{url}'><p>{SECRET}</p>")
        statuses = [
            server.call(path, body)[0]
            for path, body in [
                ("/api/v1/analyze", {"html": html, "url": url, "title": SECRET}),
                ("/api/v1/analyze", {"html": "<html></html>", "url": url}),
                ("/api/v1/analyze", {"text": f"{TEXT} {SECRET}", "url": f"https://{SECRET}.example.com/"}),
                ("/api/v1/publishers", {"urls": [url]}),
                ("/api/v1/analyze", {"text": url}),
                ("/api/v1/analyze", SECRET.encode()),
                (f"/{SECRET}?q={SECRET}", None),
                ("/api/v1/analyze", {"text": SECRET, "url": url, "title": "fault"}),
            ]
        ]
        assert statuses == [200, 200, 200, 200, 422, 400, 404, 500]
        ports = {connection.laddr.port for connection in psutil.Process(server.process.pid).net_connections()}
        bait.setblocking(False)
        yield server, bait, home, ports


def test_it_opens_no_outbound_connection(watched):
    server, bait, _, ports = watched
    assert "NETWORK" not in server.log.read_text()
    assert ports == {server.port}
    with pytest.raises(BlockingIOError):
        bait.accept()


def test_it_logs_no_text_or_address_even_after_a_fault(watched):
    log = watched[0].log.read_text()
    assert "KeyError" in log
    assert SECRET not in log


def test_it_writes_no_file(watched):
    server, _, home, _ = watched
    assert "WRITING" not in server.log.read_text()
    # Native libraries escape the audit hook; ONNX Runtime's telemetry would leave a device identifier here.
    assert [path for path in home.rglob("*") if path.is_file()] == []
