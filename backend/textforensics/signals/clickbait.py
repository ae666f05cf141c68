"""Clickbait: a headline written to be clicked rather than to inform."""

from textforensics.encoder import Reading
from textforensics.schema.signals import Clickbait
from textforensics.signals import fitted


def clickbait(reading: Reading) -> Clickbait | None:
    if reading.headline is None:
        return None
    score = float(reading.headline.chance("clickbait")[0])
    flagged = score >= fitted.threshold("clickbait")
    description = (
        "The headline teases rather than tells." if flagged else "The headline does not read as clickbait."
    )
    return Clickbait(score=score, flagged=flagged, description=description)
