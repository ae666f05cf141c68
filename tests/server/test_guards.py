import json
import socket

import psutil
import pytest

from textforensics.server import MAX_REQUEST_BYTES

JSON = {"Content-Type": "application/json"}
BODY = b'{"text": "A short note."}'


def refusal(response):
    return response.status_code, response.json().get("error")


def test_it_listens_on_loopback_only(server):
    connections = psutil.Process(server.process.pid).net_connections()
    assert [tuple(c.laddr) for c in connections if c.status == psutil.CONN_LISTEN] == [
        ("127.0.0.1", server.port)
    ]


@pytest.mark.parametrize("path", ["/", "/api/v1/health", "/extension/manifest.json"])
@pytest.mark.parametrize("host", ["rebound.example", "127.0.0.1.example.com", "localhost.example:8477", ""])
def test_other_host_names_are_refused(client, path, host):
    assert refusal(client.get(path, headers={"Host": host})) == (403, "forbidden_host")


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost:8477", "[::1]:8477"])
def test_loopback_host_names_are_accepted(client, host):
    assert client.get("/api/v1/health", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("method", ["GET", "POST", "OPTIONS"])
@pytest.mark.parametrize("origin", ["https://example.com", "null", "http://127.0.0.1:1", "http://localhost"])
def test_web_pages_are_refused(client, method, origin):
    response = client.request(method, "/api/v1/analyze", content=BODY, headers={**JSON, "Origin": origin})
    assert refusal(response) == (403, "forbidden_origin")
    assert not [name for name in response.headers if name.startswith("access-control")]


@pytest.mark.parametrize("origin", ["chrome-extension://abcdefgh", "moz-extension://1b2c-3d4e", "{own}"])
def test_extensions_and_the_paste_page_are_accepted_without_cors(server, client, origin):
    headers = {**JSON, "Origin": origin.format(own=server.url)}
    response = client.post("/api/v1/analyze", content=BODY, headers=headers)
    assert response.status_code == 200
    assert not [name for name in response.headers if name.startswith("access-control")]


def test_pages_cannot_frame_or_embed_it_and_browsers_store_nothing(client):
    headers = client.get("/").headers
    assert headers["x-frame-options"] == "DENY"
    assert headers["cross-origin-resource-policy"] == "same-origin"
    assert headers["cache-control"] == "no-store"


@pytest.mark.parametrize("path", ["analyze", "publishers"])
@pytest.mark.parametrize("kind", [None, "text/plain", "text/plain; application/json", "multipart/form-data"])
def test_only_json_is_accepted(client, path, kind):
    response = client.post(f"/api/v1/{path}", content=BODY, headers={"Content-Type": kind} if kind else {})
    assert refusal(response) == (415, "unsupported_media_type")


def test_an_oversized_request_is_refused_before_its_body_is_sent(server):
    head = (
        "POST /api/v1/analyze HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
        f"Content-Type: application/json\r\nContent-Length: {MAX_REQUEST_BYTES + 1}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        connection.sendall(head.encode())
        answer = connection.makefile("rb").read()
    assert answer.startswith(b"HTTP/1.1 413")
    assert "10 MB" in json.loads(answer.partition(b"\r\n\r\n")[2])["detail"]


@pytest.mark.parametrize("chunked", [True, False])
def test_the_size_limit_holds_with_or_without_content_length(client, chunked):
    def post(size):
        body = BODY.ljust(size)
        return client.post("/api/v1/analyze", content=iter([body]) if chunked else body, headers=JSON)

    assert refusal(post(MAX_REQUEST_BYTES + 1)) == (413, "too_large")
    assert post(MAX_REQUEST_BYTES).status_code == 200
