"""Starts the server."""

import gc
import socket
import webbrowser
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread

from textforensics import __version__
from textforensics.paths import extension_folder
from textforensics.server import HOST
from textforensics.server.analyst import Analyst
from textforensics.server.memory import use_one_heap


def serve(listener: socket.socket, *, open_page: bool) -> None:
    """Runs until it is stopped, or raises ModelError when the models cannot be loaded."""
    url, folder = f"http://{HOST}:{listener.getsockname()[1]}/", extension_folder()
    use_one_heap()
    analyst = Analyst()
    # Imported only now, so that it overlaps with the loading of the models.
    import uvicorn

    from textforensics.server.app import create_app

    config = uvicorn.Config(
        create_app(analyst, folder),
        log_config=None,
        access_log=False,
        ws="none",
        lifespan="off",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    server = uvicorn.Server(config)

    def announce(loading: Future[None]) -> None:
        if loading.exception():
            server.should_exit = True
            return
        # What is loaded now stays for good, and the collector need not walk it during every analysis.
        gc.freeze()
        print(f"Text Forensics {__version__} is ready at {url} (Ctrl+C stops it)", flush=True)
        print(f"Extension folder: {folder}", flush=True)
        if open_page:
            Thread(target=webbrowser.open, args=[url], daemon=True).start()

    analyst.loading.add_done_callback(announce)
    with suppress(KeyboardInterrupt):
        server.run([listener])
    analyst.loading.result()
