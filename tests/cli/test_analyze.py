import json
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from tests.samples import HEADLINE, TEXT, URL, page
from textforensics import analyze


@pytest.fixture
def site():
    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            self.send_response({"/story": 200, "/moved": 301}.get(self.path, 404))
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Location", "/story")
            self.end_headers()
            self.wfile.write(page().encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Site) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_json_is_one_analysis_a_line_in_input_order(run):
    Path("page.HTML").write_text(page(), "utf-8")
    Path("note.txt").write_text("i feel great", "utf-8")
    result = run("analyze", "page.HTML", "-", "note.txt", "--json", stdin=TEXT)
    expected = [analyze(html=page()), analyze(text=TEXT), analyze(text="i feel great")]
    assert (result.status, result.out.splitlines()) == (0, [one.model_dump_json() for one in expected])


def test_the_report_shows_every_part(run):
    analysis, report = analyze(html=page(), url=URL), run("analyze", "-", "--url", URL, stdin=page()).out
    described = "credibility publisher tone emotion persuasion subjectivity clickbait stance lean"
    parts = [*(getattr(analysis, name) for name in described.split()), *dict(analysis.topology).values()]
    expected = [HEADLINE, analysis.credibility.caveat, *(part.description for part in parts if part)]
    assert [text for text in expected if text not in " ".join(report.split())] == []


def test_page_text_stays_text_in_the_terminal(run):
    report = run("analyze", "-", "--title", "[red]Wall[/] :smile: \x1b]0;owned\x07 \u202e", stdin=TEXT).out
    assert "[red]Wall[/] :smile:" in report
    assert not set(report) & set("\x1b\x07\u202e")


def test_a_saved_page_in_another_encoding(run):
    Path("old.html").write_bytes(page(head="<meta charset='windows-1252'>").encode("cp1252"))
    assert json.loads(run("analyze", "old.html", "--json").out)["article"]["text"] == TEXT


def test_an_address_is_fetched(run, site):
    assert json.loads(run("analyze", f"{site.url}/moved", "--json").out)["article"]["text"] == TEXT
    missing = run("analyze", f"{site.url}/gone")
    assert missing.status == 1
    assert "404" in missing.err


def test_rows_are_fetched_only_on_request(run, site):
    Path("links.csv").write_text(f"url\n{site.url}/story\n")
    assert "--fetch" in json.loads(run("analyze", "links.csv", "--json").out)["error"]
    assert site.asked == []
    assert json.loads(run("analyze", "links.csv", "--json", "--fetch").out)["article"]["title"] == HEADLINE


def test_a_row_cannot_make_it_read_a_local_file(run, tmp_path):
    Path("page.html").write_text(page(), "utf-8")
    Path("links.csv").write_text(f"url\n{(tmp_path / 'page.html').as_uri()}\n")
    assert "http://" in json.loads(run("analyze", "links.csv", "--json", "--fetch").out)["error"]


@pytest.mark.parametrize(
    ("name", "contents", "cause"),
    [
        ("empty.txt", b"", "empty"),
        ("old.txt", "Café".encode("cp1252"), "--encoding"),
        ("paper.pdf", b"%PDF", ".pdf files are not read"),
        ("table.csv", b"id,words\n1,a\n", "--text-column"),
        ("missing.txt", None, "no file or folder"),
    ],
)
def test_an_unusable_file_names_its_cause(run, name, contents, cause):
    if contents is not None:
        Path(name).write_bytes(contents)
    result = run("analyze", name)
    assert (result.status, result.out) == (1, "")
    assert cause in result.err


def test_publisher(run):
    assert json.loads(run("publisher", "theonion.com", "--json").out)["rating"] == "satire"
    assert "theonion.com" in run("publisher", "https://www.theonion.com/a").out
    assert "names no publisher" in run("publisher", "not a domain").err


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "textforensics", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "analyze" in result.stdout
    assert [name for name in ("numpy", "pydantic", "rich.console") if name in result.stderr] == []
