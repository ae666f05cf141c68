"""How the publisher's record changes what the wording says."""

from typing import NamedTuple

from textforensics.credibility.wording import TextVerdict, Wording, WordingModel
from textforensics.schema.publisher import Publisher

# Added to the wording's logit. An inference from a site's community counts for less than a rating.
_SHIFTS = {
    ("reliable", "rated"): -2.5,
    ("reliable", "community"): -0.5,
    ("unreliable", "rated"): 3.0,
    ("unreliable", "community"): 1.0,
}
_LOOKALIKE_SHIFT = 1.0


class Judgement(NamedTuple):
    verdict: TextVerdict
    logit: float


def standing(publisher: Publisher | None) -> tuple[str, str]:
    """The rating and its basis, as far as they may decide a verdict."""
    return (
        ("unknown", "none") if publisher is None or publisher.dated else (publisher.rating, publisher.basis)
    )


def judge(model: WordingModel, wording: Wording, publisher: Publisher | None) -> Judgement:
    rating, basis = standing(publisher)
    lookalike = bool(publisher and publisher.imitates)
    logit = wording.logit + _SHIFTS.get((rating, basis), 0.0) + _LOOKALIKE_SHIFT * lookalike
    # Anyone can call a piece a fact-check, so that excuses no site with a poor record.
    excused = wording.fact_check and rating != "unreliable" and not lookalike
    verdict = model.verdict(wording._replace(logit=logit, fact_check=excused))
    if rating == "satire":
        verdict = "satire"
    elif (rating, basis) == ("reliable", "rated"):
        # Alarming wording withholds approval from a reputable publisher, but never condemns it.
        verdict = "likely_valid" if model.verdict(wording) in ("likely_valid", "unclear") else "unclear"
    elif (rating, basis) == ("unreliable", "rated") and verdict == "satire":
        verdict = "likely_misinformation"  # "satire" would excuse it
    elif (rating == "unreliable" or lookalike) and verdict == "likely_valid":
        verdict = "unclear"
    return Judgement(verdict, logit)
