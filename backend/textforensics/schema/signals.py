"""The signals. In each, `description` is the line that a reader sees."""

from typing import Literal

from textforensics.schema.common import Finding, Part, Span

ToneLabel = Literal["very_negative", "negative", "neutral", "positive", "very_positive"]
EmotionName = Literal["sadness", "joy", "love", "anger", "fear", "surprise"]
StanceLabel = Literal["supports", "discusses", "contradicts", "unrelated"]
Side = Literal["left", "centre", "right"]


class Tone(Part):
    polarity: float
    """The AFINN total, with negated words reversed."""
    label: ToneLabel
    intensity: float
    """From -1 to 1 on a scale set by real news of the same length; quoted words count less."""
    description: str
    words: list[Finding]
    """The loaded words; `score` is each one's AFINN value."""


class Emotion(Part):
    label: EmotionName | Literal["neutral"]
    scores: dict[EmotionName, float]
    """The mix of emotions; it sums to 1 less `neutral`."""
    neutral: float
    description: str
    sentences: list[Finding]
    """The most charged sentences."""


class Persuasion(Part):
    share: float
    """The share of the text that uses a persuasion technique; quoted sentences count less."""
    description: str
    passages: list[Finding]
    """`label` names the technique."""


class Subjectivity(Part):
    share: float
    """The share of the text that is opinion; quoted sentences count less."""
    label: Literal["reporting", "mixed", "opinion"]
    description: str
    sentences: list[Finding]
    """The clearest opinions."""


class Clickbait(Part):
    score: float
    flagged: bool
    description: str


class Claim(Finding):
    search_url: str
    """A fact-check search, to be opened only when the reader asks."""


class Stance(Part):
    label: StanceLabel
    scores: dict[StanceLabel, float]
    description: str
    evidence: list[Span]
    """The sentences closest to the headline."""


class Lean(Part):
    label: Side
    scores: dict[Side, float]
    description: str


class Summary(Part):
    text: str
    sentences: list[Span]
