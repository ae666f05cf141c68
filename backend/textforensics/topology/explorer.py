"""A map as one HTML page that needs no network."""

import base64
import hashlib
import json
from functools import cache
from importlib.resources import files
from string import Template
from typing import Any

from textforensics import store
from textforensics.topology.news import MAP_FILE


@cache
def news_map_page() -> str:
    return map_page(store.read_json(MAP_FILE))


def map_page(contents: dict[str, Any]) -> str:
    """`contents` is the ExploredMap that page/explorer.js describes."""
    markup, style, script = (
        (files(__package__) / "page" / f"explorer.{kind}").read_text("utf-8")
        for kind in ("html", "css", "js")
    )
    return Template(markup).substitute(
        style=style,
        style_hash=_digest(style),
        script=script,
        script_hash=_digest(script),
        # With no "<", nothing in the data can end its element.
        contents=json.dumps(contents, separators=(",", ":"), allow_nan=False).replace("<", "\\u003c"),
    )


def _digest(source: str) -> str:
    return base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
