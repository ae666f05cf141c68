"""The Analysis that every interface returns. A part that does not apply is None."""

from typing import Literal

from textforensics.schema.common import Part
from textforensics.schema.credibility import Credibility
from textforensics.schema.publisher import Publisher
from textforensics.schema.signals import (
    Claim,
    Clickbait,
    Emotion,
    Lean,
    Persuasion,
    Stance,
    Subjectivity,
    Summary,
    Tone,
)
from textforensics.schema.topology import Topology

BadgeKind = Literal[
    "credibility", "publisher", "clickbait", "stance", "persuasion", "tone", "emotion", "subjectivity", "lean"
]
Level = Literal["neutral", "info", "caution", "warning"]


class Badge(Part):
    kind: BadgeKind
    label: str
    level: Level
    detail: str


class AnalysedArticle(Part):
    title: str
    text: str
    language: str
    """A two-letter code."""
    is_article: bool
    """False for front pages, listings, shops, forums, docs and logins."""
    word_count: int
    sampled: bool
    """The text was very long, so an even sample of it was analysed."""


class Analysis(Part):
    article: AnalysedArticle
    badges: list[Badge]
    """Most important first."""
    credibility: Credibility
    publisher: Publisher | None = None
    tone: Tone | None = None
    emotion: Emotion | None = None
    persuasion: Persuasion | None = None
    subjectivity: Subjectivity | None = None
    clickbait: Clickbait | None = None
    claims: list[Claim] | None = None
    stance: Stance | None = None
    lean: Lean | None = None
    summary: Summary | None = None
    topology: Topology | None = None
    model_version: str
