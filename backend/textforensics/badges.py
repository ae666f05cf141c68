"""Chooses the badges. A signal earns one only when it is notable, so a calm report gets a calm page."""

from collections.abc import Iterator
from typing import get_args

from textforensics.schema import Analysis, Badge, Level
from textforensics.schema.publisher import Publisher
from textforensics.signals import fitted

_MOST_BADGES = 5
_VERDICT_LEVELS: dict[str, Level] = {
    "likely_misinformation": "warning",
    "satire": "caution",
    "likely_valid": "info",
}
_RATING_LEVELS: dict[str, Level] = {
    "unreliable": "warning",
    "satire": "caution",
    "mixed": "info",
    "reliable": "info",
}
_STANCE_LABELS = {"contradicts": "Body contradicts headline", "unrelated": "Headline unrelated to body"}


def badges(analysis: Analysis) -> list[Badge]:
    credibility, assessed = analysis.credibility, analysis.credibility.verdict != "not_assessed"
    level = _VERDICT_LEVELS.get(credibility.verdict, "neutral")
    leading = [
        Badge(kind="credibility", label=credibility.label, level=level, detail=credibility.description)
    ]
    if analysis.publisher:
        badge = _publisher_badge(analysis.publisher)
        # A warning about the publisher must not hide behind a verdict that says nothing.
        leading.insert(0 if level == "neutral" and badge.level in ("caution", "warning") else 1, badge)
    notable = (
        sorted(_signal_badges(analysis), key=lambda badge: -get_args(Level).index(badge.level))
        if assessed
        else []
    )
    return [*leading, *notable][:_MOST_BADGES]


def _publisher_badge(publisher: Publisher) -> Badge:
    level = _RATING_LEVELS.get(publisher.rating, "neutral")
    if publisher.dated:
        level = "neutral"
    elif level == "warning" and publisher.basis == "community":
        level = "caution"
    if publisher.imitates and level != "warning":
        level = "caution"
    return Badge(kind="publisher", label=publisher.label, level=level, detail=publisher.description)


def _signal_badges(analysis: Analysis) -> Iterator[Badge]:
    if (clickbait := analysis.clickbait) and clickbait.score >= fitted.threshold("notable_clickbait"):
        yield Badge(
            kind="clickbait", label="Clickbait headline", level="caution", detail=clickbait.description
        )
    if (stance := analysis.stance) and stance.label in _STANCE_LABELS:
        yield Badge(
            kind="stance", label=_STANCE_LABELS[stance.label], level="caution", detail=stance.description
        )
    if (persuasion := analysis.persuasion) and persuasion.share >= fitted.threshold("notable_persuasion"):
        yield Badge(kind="persuasion", label="Loaded wording", level="caution", detail=persuasion.description)
    if (tone := analysis.tone) and tone.label.startswith("very_"):
        label = f"{tone.label.replace('_', ' ').capitalize()} tone"
        yield Badge(kind="tone", label=label, level="info", detail=tone.description)
    if (subjectivity := analysis.subjectivity) and subjectivity.label == "opinion":
        yield Badge(kind="subjectivity", label="Opinion", level="info", detail=subjectivity.description)
    emotion = analysis.emotion
    if emotion and emotion.label != "neutral" and 1 - emotion.neutral >= fitted.threshold("notable_emotion"):
        yield Badge(
            kind="emotion", label=f"Emotional: {emotion.label}", level="info", detail=emotion.description
        )
    if (lean := analysis.lean) and lean.label != "centre":
        yield Badge(kind="lean", label=f"Leans {lean.label}", level="neutral", detail=lean.description)
