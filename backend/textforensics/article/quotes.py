"""Finds the words that an article quotes, which are not its own voice."""

import re

import numpy as np

QUOTED_WEIGHT = 0.35

# A quotation needs an opening and a closing mark within one paragraph, so a stray mark hides nothing.
# The exception is the convention for long quotations, where the next paragraph opens with a mark again.
_QUOTATION = re.compile(
    r"""(?<![\w.,!?])["“](?=\S)[^"“”\n]{1,800}+(?:(?<=\S)["”](?!\w)|(?=\n+["“]))"""
    r"""|(?<![\w.,!?])['‘](?=[^\W\d])(?:[^'‘’\n]|(?<=\w)['’](?=\w)){1,600}+(?<=\S)['’](?!\w)"""
)


def quoted_characters(text: str) -> np.ndarray:
    """For each code point, whether it lies in a quotation."""
    quoted = np.zeros(len(text), dtype=bool)
    for match in _QUOTATION.finditer(text):
        quoted[match.start() : match.end()] = True
    return quoted
