"""Assembles the application."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from textforensics import __version__
from textforensics.paths import BUNDLED_EXTENSION
from textforensics.server import api, pages
from textforensics.server.analyst import Analyst
from textforensics.server.guard import Guard
from textforensics.server.problems import problem_response


def create_app(analyst: Analyst, extension_folder: Path) -> FastAPI:
    app = FastAPI(
        title="Text Forensics",
        version=__version__,
        # The stock documentation pages load scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.analyst, app.state.extension_folder = analyst, extension_folder
    app.add_middleware(Guard)
    # The guard answers every other exception; these two would get FastAPI's own format first.
    for kind in (HTTPException, RequestValidationError):
        app.add_exception_handler(kind, lambda _, error: problem_response(error))
    app.include_router(api.router)
    app.include_router(pages.router)
    # The Windows registry often calls scripts text/plain, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/extension", StaticFiles(directory=BUNDLED_EXTENSION))
    return app
