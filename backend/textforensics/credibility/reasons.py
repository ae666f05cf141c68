"""Words for what drove the score, with the sentences behind it."""

import numpy as np

from textforensics.credibility.cues import CUES, SENTENCE_CUES, Cues
from textforensics.credibility.with_publisher import standing
from textforensics.credibility.wording import Wording
from textforensics.encoder import Reading
from textforensics.schema.common import Span
from textforensics.schema.credibility import Reason
from textforensics.schema.publisher import Publisher
from textforensics.signals.findings import strongest

_NOTABLE_EFFECT, _MOST_REASONS, _MOST_SENTENCES = 0.15, 3, 2
_RAISES = {
    "style": "The writing resembles that of unreliable sites more than that of reputable news.",
    "phrasing": "It uses turns of phrase that are common on unreliable sites.",
    "persuasion": "It uses more persuasion techniques than reputable news does.",
    "slant": "Its choice of words takes a side.",
    "opinion": "It gives opinion where news would report.",
    "alarm": "It stirs anger or fear more than reputable news does.",
    "headline": "The headline is written like those of unreliable sites.",
    "clickbait": "The headline is written to be clicked.",
}
_LOWERS = {
    "style": "The writing resembles that of reputable news.",
    "phrasing": "Its turns of phrase are those of ordinary reporting.",
    "persuasion": "It uses few persuasion techniques.",
    "slant": "Its choice of words takes no side.",
    "opinion": "It reports rather than comments.",
    "alarm": "It does little to stir anger or fear.",
    "headline": "The headline is written like those of reputable news.",
    "clickbait": "The headline says what the story is.",
}
FACT_CHECK = Reason(
    text="It reads as a fact-check, which repeats the wording that it examines.", direction="neutral"
)


def publisher_reasons(publisher: Publisher | None) -> list[Reason]:
    if publisher is None:
        return []
    rating = standing(publisher)[0]
    if rating == "unreliable" or publisher.imitates:
        return [Reason(text=publisher.description, direction="raises")]
    if rating == "unknown":
        return []
    return [Reason(text=publisher.description, direction="lowers" if rating == "reliable" else "neutral")]


def satire_reason(reading: Reading, cues: Cues) -> Reason:
    text = "The writing resembles that of satirical sites, which invent stories as a joke."
    return Reason(text=text, direction="neutral", spans=_spans(reading, cues.satire[:, 0]))


def wording_reasons(reading: Reading, cues: Cues, wording: Wording, *, clear: bool) -> list[Reason]:
    """The cues that lowered the score most for `clear` wording, and otherwise those that raised it most."""
    sign, words = (-1, _LOWERS) if clear else (1, _RAISES)
    pushes = sign * wording.effects
    ranked = [index for index in np.argsort(-pushes)[:_MOST_REASONS] if pushes[index] >= _NOTABLE_EFFECT]
    if not ranked:
        spans = _spans(reading, -cues.sentences[:, CUES.index("phrasing")])
        return [
            Reason(
                text="Overall, its wording is close to that of reputable news.",
                direction="lowers",
                spans=spans,
            )
        ]
    return [
        Reason(
            text=words[CUES[index]],
            direction="lowers" if clear else "raises",
            spans=_spans(reading, sign * cues.sentences[:, index]) if index < len(SENTENCE_CUES) else [],
        )
        for index in ranked
    ]


def _spans(reading: Reading, values: np.ndarray) -> list[Span]:
    """The sentences that pull the article's mean up most."""
    pull = (values - reading.mean(values)) * reading.lengths
    sentences = [reading.sentences[index] for index in strongest(reading, pull, 0, _MOST_SENTENCES)]
    return [Span(start=sentence.start, end=sentence.end) for sentence in sentences]
