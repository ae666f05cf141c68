"""From a URL to the site that published the page."""

import posixpath
import re
from dataclasses import dataclass
from functools import cache
from urllib.parse import unquote, urlsplit

from publicsuffixlist import PublicSuffixList

from textforensics.publisher.known import NOT_PUBLISHERS, PLATFORMS

_SCHEME = re.compile(r"[a-z][a-z0-9+-]*:(?!\d+(/|$))")
_HOST = re.compile(r"(?=.{,253}$)([a-z0-9_-]+\.)+[a-z][a-z0-9-]+")
_MIRROR_PREFIX = re.compile(r"(www\d*|m|mobile|amp|edition)\.")
_BLOGSPOT_COUNTRY = re.compile(r"(?<=\.blogspot\.)(com?\.)?[a-z]{2}$")
# A copy of another site's page: the original's address follows the match.
_COPY = re.compile(
    r"(web\.)?archive\.org/web/[\d*]+([a-z]{2}_)?/"
    r"|archive\.(today|ph|is)/\d[\d.-]+/"
    r"|([\w-]+\.)?(cdn\.ampproject\.org|bing-amp\.com)/[cv]/(s/)?"
    r"|google\.(com|(com?\.)?[a-z]{2})/amp/(s/)?"
)
_COUNTRY_SUFFIX = re.compile(r"\.(com|(com?\.)?[a-z]{2})$")
_TRANSLATED = ".translate.goog"
_INSTITUTION = re.compile(
    r"\.(edu|gov|mil|int|(edu|ac|gov|gouv|gob|go|govt|gc|gv|mil|nhs|parliament|police)\.[a-z]{2}"
    r"|[a-z]{2}\.us|europa\.eu|bund\.de|admin\.ch|canada\.ca|(uni|tu|fu|hu)-[a-z-]+\.(de|at)|univ-[a-z\d-]+\.fr)$"
)
_DEEPEST_COPY, _DEEPEST_PATH = 4, 3


@dataclass(frozen=True)
class Address:
    host: str
    """In lower-case ASCII, without `www.` and the like."""
    site: str
    """What one owner controls: the registered domain, or an author's subdomain on a platform."""
    path: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return "/".join((self.host, *self.path))

    @property
    def name(self) -> str:
        """`bbc` for both bbc.com and news.bbc.co.uk."""
        return self.site.partition(".")[0]

    @property
    def is_institution(self) -> bool:
        """A university or a government."""
        return bool(_INSTITUTION.search(f".{self.host}"))

    @property
    def not_a_publisher(self) -> str | None:
        """What the site is instead, such as "a social network"."""
        if self.site in PLATFORMS:
            return "a platform for many authors"
        names = (*self._hosts(), _COUNTRY_SUFFIX.sub(".*", self.site))
        return next((NOT_PUBLISHERS[name] for name in names if name in NOT_PUBLISHERS), None)

    def scopes(self) -> list[str]:
        """Everything whose rating would apply to this page, most specific first."""
        depths = range(len(self.path), -1, -1)
        return ["/".join((host, *self.path[:depth])) for host in self._hosts() for depth in depths]

    def _hosts(self) -> list[str]:
        labels = self.host.split(".")
        return [".".join(labels[start:]) for start in range(len(labels) - self.site.count("."))]


def parse(url: str) -> Address | None:
    """None unless `url` is a web address or a bare domain with a public-looking host name."""
    for _ in range(_DEEPEST_COPY):
        host, path = _split(url)
        if not _HOST.fullmatch(host):
            return None
        copy = _COPY.match(host + path)
        original = (host + path)[copy.end() :] if copy else ""
        if not _HOST.fullmatch(_split(original)[0]):
            break
        url = original
    segments = posixpath.normpath(unquote(path).lower() or "/").split("/")
    return Address(host, _site(host), tuple(filter(None, segments))[:_DEEPEST_PATH])


def _split(url: str) -> tuple[str, str]:
    # Browsers read a backslash as a slash: in evil.example\@bbc.com the host is evil.example.
    url = url.strip().lower().replace("\\", "/")
    if _SCHEME.match(url) and not url.startswith(("http:", "https:")):
        return "", ""
    try:
        parts = urlsplit("//" + re.sub(r"^(https?:)?/*", "", url))
        host = (parts.hostname or "").encode("idna").decode().removesuffix(".")
    except ValueError:
        return "", ""
    if host.endswith(_TRANSLATED):
        host = ".".join(re.split(r"(?<!-)-(?!-)", host.removesuffix(_TRANSLATED))).replace("--", "-")
    while (prefix := _MIRROR_PREFIX.match(host)) and _is_site(host[prefix.end() :], prefix[1]):
        host = host[prefix.end() :]
    return _BLOGSPOT_COUNTRY.sub("com", host), parts.path


def _is_site(rest: str, prefix: str) -> bool:
    """In amp.com.au and m.substack.com the prefix is the site's own name."""
    if rest in PLATFORMS or _suffixes().is_public(rest):
        return prefix == "www" and "." in rest
    return True


def _site(host: str) -> str:
    labels = host.split(".")
    if ".".join(labels[-2:]) in PLATFORMS:
        return ".".join(labels[-3:])
    return _suffixes().privatesuffix(host) or host


@cache
def _suffixes() -> PublicSuffixList:
    return PublicSuffixList()
