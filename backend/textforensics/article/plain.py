"""Makes plain text safe, bounded and one paragraph a line, and otherwise leaves it alone."""

import re
import unicodedata
from itertools import pairwise

MAX_LENGTH = 60_000
_SAMPLE_PIECES = 30

_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_ACCENTED_RUN = re.compile("[\x00-\x7f]?[^\x00-\x7f]{1,100}")
_LINK = re.compile(r"<?(?:https?://|www\.)\S+|(?:[a-z0-9-]{1,63}\.){1,5}[a-z]{2,24}/\S*", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?][\"”’)]?\s|\n")


def tidy(text: str) -> str:
    """Drops control characters and terminal colours, and replaces what UTF-8 cannot encode."""
    return _SURROGATE.sub("\ufffd", _CONTROL.sub("", _LINE_BREAK.sub("\n", _composed(text)))).strip()


def _composed(text: str) -> str:
    """Joins letters to their accents, a short run at a time: a long run of accents takes quadratic time."""
    return _ACCENTED_RUN.sub(lambda run: unicodedata.normalize("NFC", run[0]), text)


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


def is_link(text: str) -> bool:
    return _LINK.fullmatch(text.strip()) is not None


def unwrap(text: str) -> str:
    """Joins the lines of text that an e-mail, a PDF or a terminal broke at a fixed width."""
    lines = [line.strip() for line in text.split("\n")]
    breaks = [(line, following) for line, following in pairwise(lines) if line and following]
    widths = sorted(
        len(line) for line, following in breaks if following[0].islower() and line[-1] not in ".!?"
    )
    if len(widths) < max(1, len(breaks) / 4) or not 30 <= (width := widths[len(widths) // 2]) <= 130:
        return text
    pieces = [lines[0]]
    for line, following in pairwise(lines):
        # A line was wrapped when the next word would not have fitted on it.
        is_full = len(line) + len(following.partition(" ")[0]) >= 0.9 * width
        pieces += [" " if line and following and (is_full or following[0].islower()) else "\n", following]
    return "".join(pieces)


def sample_evenly(text: str) -> tuple[str, bool]:
    """Runs of whole sentences from the beginning to the end, and whether anything was left out."""
    if len(text) <= MAX_LENGTH:
        return text, False
    size = MAX_LENGTH // _SAMPLE_PIECES - 1
    last_start = len(text) - size
    starts = [last_start * index // (_SAMPLE_PIECES - 1) for index in range(_SAMPLE_PIECES)]
    pieces = [_whole_sentences(text[at : at + size], at == 0, at == last_start) for at in starts]
    return "\n".join(piece for piece in pieces if piece), True


def _whole_sentences(piece: str, is_first: bool, is_last: bool) -> str:
    ends = [match.end() for match in _SENTENCE_END.finditer(piece)]
    if len(ends) > 1:
        piece = piece[0 if is_first else ends[0] : None if is_last else ends[-1]]
    return piece.strip()
