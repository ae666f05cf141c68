"""Claims: the few statements most worth checking."""

from urllib.parse import urlencode

from textforensics.article.model import Article
from textforensics.encoder import Reading
from textforensics.schema.signals import Claim
from textforensics.signals import fitted
from textforensics.signals.findings import finding, strongest

_MOST_CLAIMS, _QUERY_WORDS = 3, 24
_DETAIL = "A statement of fact that matters and can be checked. It has not been checked here."


def claims(article: Article, reading: Reading) -> list[Claim]:
    scores = reading.chance("claim")
    found = [
        finding(reading, index, "Worth checking", _DETAIL, scores[index])
        for index in strongest(reading, scores, fitted.threshold("claim"), _MOST_CLAIMS)
    ]
    return [
        Claim(**dict(claim), search_url=_search_url(article.text[claim.start : claim.end])) for claim in found
    ]


def _search_url(claim: str) -> str:
    # A word that starts with "!" would send the search to another site.
    words = [word.strip('"“”!\\') for word in claim.split()[:_QUERY_WORDS]]
    return "https://duckduckgo.com/?" + urlencode({"q": " ".join(["fact check", *words])})
