import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import textforensics
from tests.samples import HEADLINE, TEXT, URL, page
from textforensics.paths import extension_folder
from textforensics.server.cache import AnswerCache

JSON = {"Content-Type": "application/json"}


def test_health_names_the_product(client):
    expected = {"name": "textforensics", "status": "ready", "version": textforensics.__version__}
    assert client.get("/api/v1/health").json() == expected


def test_the_server_and_the_python_api_agree(client):
    answer = client.post("/api/v1/analyze", json={"html": page(), "url": URL}).json()
    assert answer == textforensics.analyze(html=page(), url=URL).model_dump(mode="json")
    assert (answer["article"]["title"], answer["article"]["text"]) == (HEADLINE, TEXT)
    assert answer["credibility"]["verdict"] != "not_assessed"


def test_the_cache_is_keyed_on_the_whole_request(client):
    extras = [{}, {"title": "Other"}, {"url": URL}, {"url": URL, "reader_rating": "satire"}]
    first, again = (
        [client.post("/api/v1/analyze", json={"text": TEXT, **extra}).text for extra in extras]
        for _ in range(2)
    )
    assert first == again
    assert len(set(first)) == len(extras)


def test_the_cache_drops_what_was_used_longest_ago():
    cache = AnswerCache(max_bytes=10)
    cache.put(b"a", b"1234")
    cache.put(b"b", b"1234")
    cache.get(b"a")
    cache.put(b"c", b"1234")
    assert [cache.get(key) for key in (b"a", b"b", b"c")] == [b"1234", None, b"1234"]


def test_a_page_cannot_choose_its_publisher(client):
    head = (
        "<link rel='canonical' href='https://www.reuters.com/a'><meta property='og:url' content='//bbc.com'>"
    )
    with_url, without = (
        client.post("/api/v1/analyze", json={"html": page(head=head), "url": url}).json()
        for url in (URL, None)
    )
    assert with_url["publisher"]["domain"].endswith("example.com")
    assert without["publisher"] is None


def test_publishers_come_in_the_order_asked(client):
    urls = ["https://www.theonion.com/a", "not an address", "https://www.reuters.com/world"]
    onion, nobody, reuters = client.post("/api/v1/publishers", json={"urls": urls}).json()
    assert (onion["rating"], nobody, reuters["rating"]) == ("satire", None, "reliable")


@pytest.mark.parametrize(
    ("path", "body", "status", "code", "cause"),
    [
        ("analyze", b'{"text": "  "}', 422, "invalid_input", "empty"),
        ("analyze", b'{"text": "https://example.com/a"}', 422, "invalid_input", "not fetched"),
        ("analyze", b"{}", 422, "invalid_input", "`text` or `html`"),
        ("analyze", b'{"text": ', 400, "malformed_json", "not valid JSON"),
        ("analyze", b'{"text": "\xff"}', 400, "malformed_json", "UTF-8"),
        ("analyze", b"[" * 100_000, 400, "malformed_json", "nested"),
        ("analyze", b"[]", 422, "invalid_request", "JSON object"),
        ("analyze", b"", 422, "invalid_request", "JSON object"),
        ("analyze", b'{"text": 5}', 422, "invalid_request", "`text`"),
        ("analyze", b'{"text": "a", "reader_rating": "\\ud800"}', 422, "invalid_request", "`reader_rating`"),
        ("publishers", json.dumps({"urls": [""] * 501}).encode(), 422, "invalid_request", "500"),
        ("health", b"{}", 405, "method_not_allowed", "openapi.json"),
        ("nothing", b"{}", 404, "not_found", "openapi.json"),
    ],
    ids=lambda value: value[:20].decode("latin-1") if isinstance(value, bytes) else None,
)
def test_errors_are_json_that_names_the_cause(client, path, body, status, code, cause):
    response = client.post(f"/api/v1/{path}", content=body, headers=JSON)
    assert (response.status_code, response.json()["error"]) == (status, code)
    assert cause in response.json()["detail"]


def test_the_paste_page_names_the_extension_folder_and_uses_only_its_own_files(client):
    response = client.get("/")
    assert str(extension_folder()) in response.text
    assert "default-src 'none'; script-src 'self'" in response.headers["content-security-policy"]
    for script in re.findall(r'<script[^>]* src="([^"]+)"', response.text) or pytest.fail("no script"):
        assert client.get(script).headers["content-type"].startswith("text/javascript")


def test_the_map_is_served(client):
    assert client.get("/api/v1/map").json()["nodes"]
    assert "Content-Security-Policy" in client.get("/map").text


@pytest.mark.parametrize("path", ["/docs", "/redoc", "/extension/%2e%2e/pyproject.toml"])
def test_nothing_else_is_served(client, path):
    assert client.get(path).status_code == 404


def test_the_publishing_example_in_the_docs_runs(server, tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
    [example] = [code for code in re.findall(r"```python\n(.*?)```", manual, re.DOTALL) if "urlopen" in code]
    (tmp_path / "check_draft.py").write_text(example.replace("8477", str(server.port)), "utf-8")
    (tmp_path / "draft.txt").write_text(f"{HEADLINE}\n{TEXT}", "utf-8")
    command = [sys.executable, "check_draft.py", "draft.txt"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert textforensics.analyze(text=TEXT, title=HEADLINE).credibility.label in printed
