"""Which language a text is in."""

import re
from functools import cache
from threading import Lock

from py3langid.langid import MODEL_FILE, LanguageIdentifier

# Frequent in English and rare in other languages, which rules out "a", "in", "is", "of", "to" and "was".
_ENGLISH_WORDS = frozenset(
    """the and that with this from have has had are were been they their them she his you your it its not
    but which who what when would could should about after than there said says our feel just""".split()  # noqa: SIM905
)
_PLAINLY_ENGLISH = 0.05
# The identifier guesses wildly on a few words, so another language must lead English by this log-likelihood.
_LEAD_OVER_ENGLISH = 14
_WORD = re.compile(r"[^\W\d_]+")
_NOT_LANGUAGE = re.compile(r"https?://\S+|[@#]\w+")
_loading = Lock()


def detect_language(text: str) -> str:
    """A two-letter code; English unless the text shows otherwise."""
    middle = len(text) // 2
    sample = text if len(text) <= 1500 else f"{text[:500]} {text[middle - 250 : middle + 750]}"
    sample = _NOT_LANGUAGE.sub(" ", sample).lower()
    words = _WORD.findall(sample)
    # Most text stops here, which spares the server the identifier's half second and 100 MB.
    if sum(len(word) for word in words if word in _ENGLISH_WORDS) >= _PLAINLY_ENGLISH * sum(map(len, words)):
        return "en"
    with _loading:
        identifier = _identifier()
    scores = {code: score for code, score in identifier.rank(sample) if len(code) == 2}
    best = max(scores, key=scores.__getitem__)
    is_latin = sum(letter < "\u0250" for word in words for letter in word) > sum(map(len, words)) / 2
    return "en" if is_latin and scores[best] - scores["en"] < _LEAD_OVER_ENGLISH else best


@cache
def _identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE)
