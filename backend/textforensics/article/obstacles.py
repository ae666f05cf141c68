"""Recognises paywall teasers and consent or bot walls by their wording."""

import re

from textforensics.article.model import Obstacle

# A longer text is the article itself, whatever notice comes with it.
TEASER_WORDS = 250
_WALL_WORDS = 450

_PAYWALL = re.compile(
    "|".join([
        r"(?:subscri|sign in|sign up|log in|register|account|member|trial)[^.\n]{0,40}? to "
        r"(?:(?:continue|keep) reading|(?:read|unlock|access) (?:this|the (?:full|rest|whole|entire)))",
        r"to (?:(?:continue|keep) reading|read the (?:full|rest))\b[^.\n]{0,40}? "
        r"(?:subscri|sign in|sign up|log in|register)",
        r"(?:continue|keep) reading with a",
        r"subscribe (?:now |today )?to (?:continue|read|unlock)",
        r"this (?:article|story|content|post) is (?:only |exclusively )?"
        r"(?:available (?:only )?|reserved |exclusive )?(?:to|for) (?:\w+ ){0,2}(?:subscribers|members)",
        r"you(?: have|['’]ve) (?:reached|used|read) [^.\n]{0,40}?(?:free (?:articles|stories)|article limit)",
        r"already (?:a subscriber|a member|subscribed|have a subscription)\?",
    ])
)  # fmt: skip
_WALL = re.compile(
    "|".join([
        r"we (?:and our (?:\w+ ){0,2}partners |also )?(?:use cookies|store and)|site uses cookies",
        r"(?:accept|reject|allow) all\b|(?:value|respect|care about) your privacy|before you continue",
        r"manage (?:your )?(?:cookie|privacy|consent|preferences|options)|(?:withdraw|change) your consent",
        r"(?:cookie|privacy) (?:settings|preferences|choices)|cookie policy|you (?:agree|consent) to",
        r"personali[sz]ed? (?:ads|advertising|content)",
        r"(?:verify|verifying|confirm|prove) (?:that )?you(?: are|['’]re) (?:a )?(?:human|not a (?:ro)?bot)",
        r"are you a (?:ro)?bot|checking (?:your browser|if the site)|security of your connection|ray id",
        r"(?:enable|turn on) (?:javascript|js|cookies)|unusual (?:traffic|activity) from your",
        r"complete the (?:security check|captcha|action below)|(?:disable|turn off) (?:your|any) ad ?block",
        r"just a moment|access denied|you have been blocked|press (?:&|and) hold",
    ])
)  # fmt: skip
_ADDRESSES_READER = re.compile(r"\b(?:you|your|we|our|please)\b")
_QUOTATION = re.compile(r"“[^”\n]{0,200}”|\"[^\"\n]{0,200}\"")


def wall_in(text: str, surroundings: str = "") -> Obstacle | None:
    """`surroundings` is the page's text right after the article, where a paywall makes its offer."""
    words = len(text.split())
    if words > _WALL_WORDS:
        return None
    # A report on such notices quotes them.
    own_words = _QUOTATION.sub("", text).lower()
    if len(set(_WALL.findall(own_words))) >= max(2, words / 60) and _ADDRESSES_READER.search(own_words):
        return "consent_wall"
    if words <= TEASER_WORDS and _PAYWALL.search(f"{own_words}\n{surroundings.lower()}"):
        return "paywall"
    return None
