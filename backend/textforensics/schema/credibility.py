"""The verdict and its reasons."""

from typing import Literal

from pydantic import Field

from textforensics.schema.common import Finding, Part, Span

Verdict = Literal["likely_valid", "unclear", "likely_misinformation", "satire", "not_assessed"]
Obstacle = Literal["too_short", "not_english", "paywall", "consent_wall", "translated", "not_article"]


class Reason(Part):
    text: str
    direction: Literal["raises", "lowers", "neutral"]
    """What it does to the concern."""
    spans: list[Span] = Field(default_factory=list)
    """The sentences behind it."""


class Credibility(Part):
    verdict: Verdict
    label: str
    """The verdict in a few words."""
    description: str
    """What it means, or for `not_assessed` why, and what to do next."""
    caveat: str
    """Shown beside every verdict: facts are not checked."""
    obstacle: Obstacle | None = None
    """Why the wording was not assessed."""
    score: float | None = None
    """From 0 to 1; higher is more likely misinformation. From the text alone when there is no `url`."""
    text_score: float | None = None
    """The same from the text alone."""
    satire_score: float | None = None
    reasons: list[Reason]
    """Strongest first."""
    passages: list[Finding] = Field(default_factory=list)
    """Passages whose wording is suspect."""
