"""The verdict, from the wording and then the publisher."""

from functools import cache
from typing import Any

from textforensics import store
from textforensics.credibility.cues import cues_of
from textforensics.credibility.obstacles import EXPLANATIONS
from textforensics.credibility.reasons import FACT_CHECK, publisher_reasons, satire_reason, wording_reasons
from textforensics.credibility.with_publisher import judge, standing
from textforensics.credibility.wording import Passage, TextVerdict, WordingModel
from textforensics.encoder.reading import Reading, sigmoid
from textforensics.ngrams import Ngrams
from textforensics.schema.common import Finding, Span
from textforensics.schema.credibility import Credibility, Obstacle, Reason
from textforensics.schema.publisher import Publisher

NGRAMS_FILE, WORDING_FILE = "ngrams.npz", "wording.npz"
_CAVEAT = "This judges wording and publisher. It does not check facts."
_WORDS = {
    "likely_valid": (
        "No warning signs",
        "The wording shows no warning signs. That does not show that it is true.",
    ),
    "unclear": ("Unclear", "The signs are mixed. That is neither a warning nor an endorsement."),
    "likely_misinformation": (
        "Likely misinformation",
        "Check its claims elsewhere before you trust or share it.",
    ),
    "satire": ("Satire", "This seems to be a joke, not a report of real events."),
}
# Where the publisher's rating, rather than the wording, explains the verdict.
_WORDS_BY_RATING = {
    ("likely_valid", "reliable"): (
        "Likely valid",
        "The publisher has a good record, and the wording raises no alarm.",
    ),
    ("unclear", "reliable"): (
        "Unclear",
        "The publisher has a good record, but this wording is unusual for sound news.",
    ),
    ("unclear", "unreliable"): ("Unclear", "The wording is ordinary, but the publisher has a poor record."),
}


@cache
def load() -> tuple[Ngrams, WordingModel]:
    fields: dict[str, Any] = {name: value[()] for name, value in store.read_arrays(WORDING_FILE).items()}
    return Ngrams.read(NGRAMS_FILE), WordingModel(**fields)


def assess(reading: Reading, publisher: Publisher | None) -> Credibility:
    ngrams, model = load()
    cues = cues_of(reading, ngrams)
    wording = model.score(cues)
    judgement, from_text = judge(model, wording, publisher), model.verdict(wording)
    passages = [_suspect(reading, passage) for passage in model.suspects(wording)]
    reasons = publisher_reasons(publisher)
    if wording.fact_check and from_text != "likely_valid":
        reasons.append(FACT_CHECK)
    if model.may_be_satire(wording):
        reasons.append(satire_reason(reading, cues))
    if judgement.verdict != "satire":
        reasons += wording_reasons(reading, cues, wording, clear=from_text == "likely_valid")
        if passages and wording.logit < model.misinformation_from:
            spans = [Span(start=passage.start, end=passage.end) for passage in passages[:2]]
            reasons.append(
                Reason(text="Part of it reads worse than the whole.", direction="raises", spans=spans)
            )
    label, description = _words(judgement.verdict, publisher)
    return Credibility(
        verdict=judgement.verdict,
        label=label,
        description=description,
        caveat=_CAVEAT,
        score=float(sigmoid(judgement.logit)),
        text_score=float(sigmoid(wording.logit)),
        satire_score=float(sigmoid(wording.satire_logit)),
        reasons=reasons,
        passages=passages,
    )


def not_assessed(obstacle: Obstacle, publisher: Publisher | None) -> Credibility:
    return Credibility(
        verdict="not_assessed",
        label="Not assessed",
        description=EXPLANATIONS[obstacle],
        caveat=_CAVEAT,
        obstacle=obstacle,
        reasons=publisher_reasons(publisher),
    )


def _words(verdict: TextVerdict, publisher: Publisher | None) -> tuple[str, str]:
    rating, basis = standing(publisher)
    return _WORDS_BY_RATING.get((verdict, rating if basis == "rated" else ""), _WORDS[verdict])


def _suspect(reading: Reading, passage: Passage) -> Finding:
    sentences = reading.sentences[passage.sentences]
    return Finding(
        start=sentences[0].start,
        end=sentences[-1].end,
        label="Suspect passage",
        detail="Its wording resembles that of unreliable sites.",
        score=float(sigmoid(passage.logit)),
        quoted=all(sentence.quoted for sentence in sentences),
    )
