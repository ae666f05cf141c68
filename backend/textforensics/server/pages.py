"""The pages for people: the paste page and the map."""

import html

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from textforensics.paths import BUNDLED_EXTENSION

_OWN_FILES_ONLY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
router = APIRouter(include_in_schema=False)


@router.get("/")
def paste_page(request: Request) -> HTMLResponse:
    page = (BUNDLED_EXTENSION / "paste" / "index.html").read_text("utf-8")
    page = page.replace("{{extension_folder}}", html.escape(str(request.app.state.extension_folder)))
    return HTMLResponse(page, headers={"Content-Security-Policy": _OWN_FILES_ONLY})


@router.get("/map")
def map_page() -> HTMLResponse:
    # Imported here, since few readers open it and start-up must be quick.
    from textforensics.topology.explorer import news_map_page

    return HTMLResponse(news_map_page())
