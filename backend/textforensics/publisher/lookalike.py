"""Finds the well-known outlet that an address is dressed up as."""

import re
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache

from textforensics.publisher.address import Address, parse
from textforensics.publisher.known import OUTLETS

# Cyrillic and Greek letters, and digits, that pass for Latin letters; and i, which passes for l.
_TWINS = str.maketrans("аеорсухѕјԁԝһκνοαіӏıιi1035", "aeopcyxsjdwhkvoalllllloes")
_NEWSY = (
    "news|breaking|trending|live|24|247|365|today|world|us|usa|uk|report"
    "|channel|official|online|alerts?|daily"
)
# Outlets register their name abroad; impostors use endings that are cheap or look like .com.
_CHEAP_SUFFIX = re.compile(
    r"com\.(co|de)|(eu|us|uk)\.com|co|cm|om|pm|ws|pw|cc|tk|ml|ga|cf|gq|ltd|fun|life|live|today|online|site"
    r"|website|xyz|top|icu|cfd|sbs|pics|work|vip|cab|agency|press|news|info|click|buzz|club"
)
# Ordinary words, which other outlets have as much right to.
_COMMON_NAMES = frozenset(
    {
        "ap",
        "bild",
        "economist",
        "guardian",
        "independent",
        "insider",
        "ms",
        "politico",
        "spiegel",
        "telegraph",
    }
    | {"the-independent", "theguardian", "thetimes"}
)
_SHORTEST_MISSPELT = 9


def imitated(address: Address) -> str | None:
    if address.site in OUTLETS or address.is_institution:
        return None
    name, suffix = address.name, address.site.partition(".")[2]
    with suppress(UnicodeError):
        name = name.encode().decode("idna")
    cheap = bool(_CHEAP_SUFFIX.fullmatch(suffix))
    for outlet, brand, disguised, embedded in _outlets():
        if name == brand:
            # In forbes.com.au the outlet's address is followed by nothing but a country.
            found = cheap and (brand not in _COMMON_NAMES or address.host.startswith(f"{outlet}."))
        else:
            found = bool(embedded.search(address.host)) or _resembles(name, brand, disguised)
        if found:
            return OUTLETS[outlet]
    return None


def _resembles(name: str, brand: str, disguised: re.Pattern[str]) -> bool:
    if _skeleton(name) == _skeleton(brand) and (len(brand) > 4 or not name.isascii()):
        return brand not in _COMMON_NAMES or name.replace("-", "") != brand.replace("-", "")
    if brand in _COMMON_NAMES:
        return False
    return bool(disguised.fullmatch(name)) or (len(brand) >= _SHORTEST_MISSPELT and _one_slip(name, brand))


@cache
def _outlets() -> list[tuple[str, str, re.Pattern[str], re.Pattern[str]]]:
    """Each outlet, its name, its name with newsy words hyphenated on, and its address inside another."""
    names = {outlet: address.name for outlet in OUTLETS if (address := parse(outlet))}
    return [
        (
            outlet,
            name,
            re.compile(rf"(({_NEWSY})+-)*{name}(-({_NEWSY})+)*"),
            re.compile(rf"(^|\.|www-){outlet.replace('.', '[.-]')}[.-]"),
        )
        for outlet, name in names.items()
    ]


@lru_cache(maxsize=256)
def _skeleton(name: str) -> str:
    letters = "".join(letter for letter in unicodedata.normalize("NFKD", name) if letter.isalnum())
    return letters.translate(_TWINS).replace("rn", "m").replace("vv", "w")


def _one_slip(name: str, brand: str) -> bool:
    """One letter added, dropped, changed or swapped, after the first three, which tell outlets apart."""
    at = next((index for index, (a, b) in enumerate(zip(name, brand, strict=False)) if a != b), None)
    if at is None:
        return abs(len(name) - len(brand)) == 1
    name, brand = name[at:], brand[at:]
    return at >= 3 and (name[1:] in (brand, brand[1:]) or name in (brand[1:], brand[1::-1] + brand[2:]))
