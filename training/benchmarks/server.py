"""Runs the real server in a process of its own, for benchmarks and tests."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

_PATIENCE_SECONDS = 120


@dataclass(frozen=True)
class Server:
    port: int
    process: subprocess.Popen[bytes]
    log: Path
    """Everything that the server printed."""

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def call(self, path: str, body: Mapping[str, Any] | bytes | None = None) -> tuple[int, bytes]:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=_PATIENCE_SECONDS)
        try:
            payload = json.dumps(body).encode() if isinstance(body, Mapping) else body
            connection.request(
                "POST" if payload else "GET", path, payload, {"Content-Type": "application/json"}
            )
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def analyze(self, body: Mapping[str, Any] | bytes) -> bytes:
        status, answer = self.call("/api/v1/analyze", body)
        if status != 200:
            raise RuntimeError(f"The server answered {status}: {answer.decode()}")
        return answer


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running_server(
    port: int | None = None,
    environment: Mapping[str, str] | None = None,
    python_arguments: Sequence[str] = ("-m", "textforensics"),
) -> Iterator[Server]:
    """Yields once the models are loaded. The server's own folder is a temporary one."""
    port = port or free_port()
    with TemporaryDirectory() as home, (Path(home) / "server.log").open("wb") as log:
        command = [sys.executable, *python_arguments, "serve", "--no-open", "--port", str(port)]
        variables = {**os.environ, "TEXTFORENSICS_HOME": home, **(environment or {})}
        server = Server(
            port, subprocess.Popen(command, stdout=log, stderr=log, env=variables), Path(log.name)
        )
        try:
            _wait_until_ready(server)
            yield server
        finally:
            server.process.terminate()
            server.process.wait()


def _wait_until_ready(server: Server) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while server.process.poll() is None and time.monotonic() < deadline:
        with suppress(ConnectionError):
            if json.loads(server.call("/api/v1/health")[1]).get("status") == "ready":
                return
        time.sleep(0.02)
    raise RuntimeError(f"The server did not start:\n{server.log.read_text('utf-8')}")
