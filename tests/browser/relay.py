"""Stands between the extension and the real server, to record what is sent and to act out failures."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from textforensics.schema import Analysis


class Relay(ThreadingHTTPServer):
    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.real = server
        self.port = self.server_address[1]
        self.released = threading.Event()
        self.reset()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def reset(self):
        self.down = False
        self.health = None
        """Answered in place of the real server's."""
        self.redirect = False
        self.amend = None
        """Changes the real server's Analysis in place before the extension gets it."""
        self.sent = []
        self.answered = []
        self.released.set()
        """While cleared, analyses hang."""

    def bodies(self, route="analyze"):
        return [body for path, body in self.sent if path == f"/api/v1/{route}"]

    def analysis_of(self, url):
        return next((answer for body, answer in reversed(self.answered) if body.get("url") == url), None)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.server.down:
            return
        if self.path.endswith("/health") and self.server.health is not None:
            self.reply(200, self.server.health)
        else:
            self.reply(*self.server.real.call(self.path))

    def do_POST(self):
        relay = self.server
        sent, answered = relay.sent, relay.answered
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        sent.append((self.path, body))
        if relay.redirect:
            self.reply(307, b"", location="/elsewhere")
            return
        relay.released.wait()
        status, answer = relay.real.call(self.path, body)
        if relay.amend:
            analysis = Analysis.model_validate_json(answer)
            relay.amend(analysis)
            answer = analysis.model_dump_json().encode()
        answered.append((body, json.loads(answer)))
        self.reply(status, answer)

    def reply(self, status, content, location=None):
        # The extension may have given up already.
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Length", str(len(content)))
            if location:
                self.send_header("Location", location)
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass
