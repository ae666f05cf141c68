"""Keeps web pages away from the server, and requests within bounds."""

import asyncio
import re
from contextlib import AsyncExitStack, suppress

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from textforensics.server import MAX_REQUEST_BYTES
from textforensics.server.memory import release_memory
from textforensics.server.problems import Refusal, problem_response

# Together these bound the memory held by waiting requests: 128 of half a megabyte, and three of any size.
MAX_WAITING = 128
_LARGE_BYTES = 512 * 1024
_LARGE_AT_ONCE = 3
_RELEASE_AFTER_BYTES = 2 * 1024 * 1024
_STALLED_SECONDS = 10

_LOOPBACK_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?", re.IGNORECASE)
_EXTENSION_ORIGINS = ("chrome-extension://", "moz-extension://")
_RESPONSE_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_TOO_LARGE = (413, "too_large", f"The request is over the limit of {MAX_REQUEST_BYTES >> 20} MB.")


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._waiting = self._unreleased_bytes = 0
        self._large_requests = asyncio.Semaphore(_LARGE_AT_ONCE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        try:
            _check_sender(Headers(scope=scope))
            handle = self._post if scope["method"] == "POST" else self._app
            with suppress(ClientDisconnect):
                await handle(scope, receive, send_with_headers)
        except Exception as error:
            await problem_response(error)(scope, receive, send_with_headers)

    async def _post(self, scope: Scope, receive: Receive, send: Send) -> None:
        _check_body_headers(Headers(scope=scope))
        if self._waiting >= MAX_WAITING:
            raise Refusal(503, "busy", f"{MAX_WAITING} requests are already waiting. Try again shortly.")
        self._waiting += 1
        try:
            async with AsyncExitStack() as held:
                body = await self._read_body(Request(scope, receive), held)
                self._unreleased_bytes += len(body)
                if self._unreleased_bytes > _RELEASE_AFTER_BYTES:
                    self._unreleased_bytes = 0
                    held.callback(asyncio.get_running_loop().call_soon, release_memory)
                unread: list[Message] = [{"type": "http.request", "body": body}]

                async def replay() -> Message:
                    return unread.pop() if unread else await receive()

                await self._app(scope, replay, send)
        finally:
            self._waiting -= 1

    async def _read_body(self, request: Request, held: AsyncExitStack) -> bytes:
        body, chunks = bytearray(), request.stream()
        try:
            while chunk := await asyncio.wait_for(anext(chunks), _STALLED_SECONDS):
                if len(body) <= _LARGE_BYTES < len(body) + len(chunk):
                    await held.enter_async_context(self._large_requests)
                body += chunk
                if len(body) > MAX_REQUEST_BYTES:
                    raise Refusal(*_TOO_LARGE)
        except TimeoutError:
            raise Refusal(408, "stalled", "The rest of the request's body did not arrive.") from None
        return bytes(body)


def _check_sender(headers: Headers) -> None:
    host, origin = headers.get("host", ""), headers.get("origin")
    # A page that points its own name at 127.0.0.1 (DNS rebinding) still sends that name.
    if not _LOOPBACK_HOST.fullmatch(host):
        raise Refusal(403, "forbidden_host", "The Host header must be 127.0.0.1 or localhost.")
    if origin is not None and origin != f"http://{host}" and not origin.startswith(_EXTENSION_ORIGINS):
        raise Refusal(403, "forbidden_origin", "Web pages may not use this server: the Origin is refused.")


def _check_body_headers(headers: Headers) -> None:
    # A page can post the other types without the browser asking the server first.
    if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise Refusal(415, "unsupported_media_type", "Send the body with Content-Type: application/json.")
    if int(headers.get("content-length", 0)) > MAX_REQUEST_BYTES:
        raise Refusal(*_TOO_LARGE)
