"""Recognises a fact-check, by its headline or by its trade's phrases."""

import re

from textforensics.encoder import Reading

_HEADLINE = re.compile(r"\W*(?:\w+ )?fact[- ]?check(?:s|ing)?(?: ?[:|]| -| of)|fact-checking", re.I)
_PHRASE = re.compile(
    r"\b(?:we rate\b|our (?:rating|ruling|verdict)|the claim\b|no (?:credible )?evidence (?:that|to|of)"
    r"|no truth to|falsely (?:claim|stat|suggest)|purportedly show|fake news (?:web ?)?site"
    r"|(?:false|baseless|unfounded|misleading|viral|fabricated) "
    r"(?:claim|post|rumou?r|video|image|photo|quote)"
    r"|(?:claim|rumou?r|post|story|image|video)s? (?:is|was|are|were) (?:false|fake|fabricated|misleading)"
    r"|(?:altered|manipulated|doctored) (?:image|photo|video)|social media (?:post|user))"
)
_FEWEST_PHRASES = 2


def is_fact_check(reading: Reading) -> bool:
    if reading.headline and _HEADLINE.match(reading.headline.sentences[0].cleaned):
        return True
    text = " ".join(sentence.cleaned for sentence in reading.sentences).lower()
    return len(set(_PHRASE.findall(text))) >= _FEWEST_PHRASES
