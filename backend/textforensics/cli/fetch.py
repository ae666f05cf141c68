"""The product's only outbound request, made when the user names an address."""

import re
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import quote, urlsplit
from urllib.request import Request, urlopen

from textforensics import InputError, __version__
from textforensics.server import MAX_REQUEST_BYTES

_TIMEOUT_SECONDS = 20
_PAGE_TYPES = ("text/html", "application/xhtml+xml", "text/plain")


def is_address(text: str) -> bool:
    return re.fullmatch(r"https?://\S+", text, re.IGNORECASE) is not None


def fetch_page(url: str) -> tuple[str, bytes]:
    """The address after redirects, which names the real publisher, and the page."""
    if not is_address(url):
        raise InputError(f"{url[:200]!r} is not an address that starts with http:// or https://.")
    try:
        parts = urlsplit(url)
        path, query = (quote(part, safe="%/:=&?+,;@!$'()*") for part in (parts.path, parts.query))
        request = Request(parts._replace(path=path, query=query).geturl())
        request.add_header("User-Agent", f"Mozilla/5.0 (compatible; textforensics/{__version__})")
        with urlopen(request, timeout=_TIMEOUT_SECONDS) as response:
            kind, page = response.headers.get_content_type(), response.read(MAX_REQUEST_BYTES + 1)
    except HTTPError as error:
        raise InputError(
            f"The site answered {error.code} {error.reason}. If it opens in a browser, use the extension."
        ) from error
    except (OSError, HTTPException, ValueError) as error:
        raise InputError(f"The page could not be fetched: {getattr(error, 'reason', error)}.") from error
    if kind not in _PAGE_TYPES:
        raise InputError(f"The address holds {kind}, not a web page.")
    if len(page) > MAX_REQUEST_BYTES:
        raise InputError(f"The page is over the limit of {MAX_REQUEST_BYTES >> 20} MB.")
    return response.url, page
