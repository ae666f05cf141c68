"""Removes what would tell a model where a sentence came from rather than how it is written."""

import re
import unicodedata

_PUNCTUATION = str.maketrans(
    dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‘’`´", "'")
    | dict.fromkeys("—–―", " - ")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
)
_AGENCIES = r"Reuters|AP|AFP|UPI|CNN(?: ?[A-Z]\w+)?|IANS|PTI|ANI|Bloomberg|Sputnik|Natural ?News|RT"
_DATELINE = re.compile(
    r"^(?:(?:[A-Z][A-Z.'/]+,? ){1,4}(?:[A-Z][\w.]+,? ){0,3}(?:\d+ )?(?:\([\w .]+\) )?-+ "
    rf"|(?:[A-Z][\w.,'/]+ ){{0,4}}\((?:{_AGENCIES})\) ?-* ?"
    r"|(?:Title|Headline): |21st Century Wire says\W* |Story highlights )"
)
_DEBRIS = re.compile(
    rf"\((?:{_AGENCIES})\)(?: -+)?|(?:https?://|www\.|pic\.twitter\.com/)\S+|(?:@ ){{2,}}@?"
    r"|\[(?:Insert [\w ]+|\d+|\.\.\.)\]|[(\[](?i:video|watch|photos?|tweets?|details|images?)[)\]]"
)
_OUTLETS = re.compile(
    r"\b(?:[Tt]he )?(?:Associated Press|Reuters|AFP|AP|CNN|BBC|NPR|MSNBC|CNBC|NBC|CBS|ABC|CBN|RT|FOX|Fox"
    r"|Breitbart|Newsmax|(?:The)?Blaze|Info[Ww]ars|Sputnik|Politico|POLITICO|Vox|Bloomberg|Guardian|Rappler"
    r"|USA (?:Today|TODAY)|New York (?:Times|Post)|Washington (?:Post|Times|Examiner)|Wall Street Journal"
    r"|Huff(?:ington )?Post|Daily (?:Mail|Caller|Beast|Wire|Kos)|National Review|Mother Jones|Townhall"
    r"|Natural ?News|21st Century Wire|21WIRE|Gateway Pundit|Business Insider|Sun-Times|MarketWatch"
    r"|Al Jazeera|Christian Science Monitor|Babylon Bee|WebMD|Salon|Slate|Axios|BuzzFeed|ThinkProgress"
    r"|The (?:Hill|Atlantic|Verge|Onion|Federalist|Week|Monitor|Times))(?: News)?(?:\.com)?\b"
)
_FURNITURE_OPENING = re.compile(
    r"\W*(?:advertisement|related(?: \w+)?:|read(?: also| next)?:|read more|see also|also read|more:|watch:"
    r"|share (?:this|on|save)|follow (?:us|me|her|him|@|\w+ \w+ on)|like us|click |sign up|subscribe"
    r"|(?:featured )?(?:image|photo)s?(?: credit| source)?(?::| via| by)|sources?:|via:|contributing:"
    r"|copyright (?:\d|\(c)|(?:additional )?reporting by|continue reading|story continues"
    r"|please (?:share|donate|enable|support))"
)
_FURNITURE_PHRASE = re.compile(
    r"(?:our|free|daily|weekly|morning) (?:\w+ ){0,3}newsletters?\b|your inbox|all rights reserved|©"
    r"|getty images|contributed (?:to this (?:report|story|article)|reporting)|@\w+\.(?:com|org|net)"
    r"|follow\b.{0,40} on (?:twitter|facebook|instagram|x)\b|add your two cents|your browser does"
    r"|opens in new window|share this (?:story|article)"
)
_LONGEST_FURNITURE = 240
# Some corpora lost their apostrophes or were tokenised: "don t", "it ' s", "word ,".
_SPLIT_CONTRACTION = re.compile(r"(?<=[A-Za-z])(?: ' | '| )(?=(?:s|t|re|ve|ll|d|m|n't)(?:[ ,]|$))")
_SPACE_AT_PUNCTUATION = re.compile(r" (?=[,.;:!?%)](?!\w))|(?<=[($]) ")


def clean(sentence: str) -> str:
    """The sentence as the models read it."""
    text = " ".join(unicodedata.normalize("NFKC", sentence.translate(_PUNCTUATION)).split())
    text = _DATELINE.sub("", text.replace("--", " - ").replace("  ", " "))
    text = " ".join(_DEBRIS.sub(" ", text).split())
    text = _SPLIT_CONTRACTION.sub("'", text).replace("'n't", "n't")
    return _OUTLETS.sub("Outlet", _SPACE_AT_PUNCTUATION.sub("", text))


def is_furniture(cleaned: str) -> bool:
    """True for share buttons, credits, newsletter plugs and the like, which are not part of the story."""
    text = cleaned.lower()
    return len(text) <= _LONGEST_FURNITURE and bool(
        _FURNITURE_OPENING.match(text) or _FURNITURE_PHRASE.search(text)
    )
