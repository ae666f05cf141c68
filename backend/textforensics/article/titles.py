"""Chooses the headline of a page or a text, and keeps it out of the text."""

import re
from collections.abc import Sequence

from textforensics.article.cleaning import is_furniture

_WORD = re.compile(r"\w+")
_SEPARATOR = re.compile(r"(\s+(?:[-–—·•»«/~]|::?)\s+|\s*\|\s*)")
_MARKED_HEADLINE = re.compile(r"(?:#{1,2}|title:|headline:)\s+(\S.{0,200})|\*\*([^*]{1,200})\*\*", re.I)
_NO_HEADLINE = re.compile(
    r"^(?:(?:by|posted|published|updated|written by|skip to|dear|hi|hello)\b|from:|[-*•>] )"
    r"|\d:\d\d|https?://|www\.|^@|#\w+ #|(?<!\b[A-Z]\.[A-Z])[.,:;…][\"”’')]?$",
    re.I,
)
_LETTERS = re.compile(r"[^\W\d_]")
_FEWEST_BODY_WORDS = 20


def choose_headline(headings: Sequence[str], titles: Sequence[str], site_names: Sequence[str]) -> str:
    """The heading that the page's own titles point to; failing that, a title without the site's name."""
    sites = {_letters(name) for name in site_names}
    titles = [_without_site(title, sites) for title in titles if _letters(title) not in sites] or titles
    headings = [heading for heading in headings if _letters(heading) not in sites]
    best = max(headings, key=lambda heading: _likeness(heading, titles), default="")
    if best and (not titles or _likeness(best, titles) >= 0.3):
        # A heading can also hold a kicker or a subtitle.
        return next((title for title in titles if len(title) > 30 and title in best), best)
    return titles[0] if titles else ""


def opening_headline(text: str) -> str:
    """The first line of plain text, if it is plainly the headline of what follows."""
    first, _, body = text.partition("\n")
    first, second = first.strip(), body.strip().partition("\n")[0].strip()
    if len(body.split()) < _FEWEST_BODY_WORDS or second[0].islower():
        return ""
    if marked := _MARKED_HEADLINE.fullmatch(first):
        return marked[1] or marked[2]
    # A few words above another such line are a masthead, a menu or a list.
    stands_alone = len(first.split()) >= 6 or not _reads_as_headline(second)
    return first if _reads_as_headline(first) and stands_alone else ""


def _reads_as_headline(line: str) -> bool:
    words = sum(bool(_LETTERS.search(word)) for word in line.split())
    return 3 <= words <= 25 and len(line) <= 200 and not _NO_HEADLINE.search(line) and not is_furniture(line)


def without_headline(text: str, headline: str) -> str:
    """A kicker or date line may come before the headline, so the first few lines are checked."""
    if not (letters := _letters(headline)):
        return text
    lines = text.split("\n", 4)
    kept = [line for line in lines[:4] if _letters(line) != letters]
    return "\n".join(kept + lines[4:]).strip()


def _letters(text: str) -> str:
    return "".join(_WORD.findall(text.casefold())).removeprefix("the")


def _likeness(heading: str, titles: Sequence[str]) -> float:
    words = set(_WORD.findall(heading.casefold()))
    others = [set(_WORD.findall(title.casefold())) for title in titles]
    return max((2 * len(words & other) / (len(words) + len(other) or 1) for other in others), default=0)


def _without_site(title: str, sites: set[str]) -> str:
    parts = _SEPARATOR.split(title)
    while len(parts) > 1 and (_names_site(parts[-1], sites) or _is_label(parts[-1], parts[-2], parts[0])):
        del parts[-2:]
    while len(parts) > 1 and (_names_site(parts[0], sites) or _is_label(parts[0], parts[1], parts[-1])):
        del parts[:2]
    return "".join(parts)


def _names_site(part: str, sites: set[str]) -> bool:
    letters = _letters(part)
    return len(part.split()) <= 5 and any(site and (site in letters or letters in site) for site in sites)


def _is_label(part: str, separator: str, other_end: str) -> bool:
    """A short capitalised name such as "World News", set off from a longer headline."""
    words = part.split()
    is_name = "|" in separator or (len(words) <= 3 and all(not word.islower() for word in words))
    return is_name and len(part) < len(other_end)
