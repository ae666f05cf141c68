"""Whether the shipped verdict survives changes that leave the meaning alone."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from textforensics import analyze
from training.corpora.articles import Record
from training.data import Row

_OPENING = 2500
_PLUG = "Want more stories like this? Sign up for our free morning newsletter."


def _other_quotes(text: str) -> str:
    if "“" in text or "’" in text:
        return re.sub("[‘’]", "'", re.sub("[“”]", '"', text))
    return re.sub(r'(?<!\S)"', "“", text).replace('"', "”").replace("'", "’")


_CHANGES: dict[str, Callable[[str], str]] = {
    "quote style": _other_quotes,
    "spacing": lambda text: text.replace(". ", ".  ").replace(", ", ",\u00a0").replace("\n", " \n\n"),
    "stray quotation mark": lambda text: text.replace(". ", '. "', 1),
    "(Reuters)": lambda text: f"WASHINGTON (Reuters) - {text}",
    "newsletter plug": lambda text: f"{text}\n{_PLUG}",
}


def stability(records: Sequence[Record]) -> Row:
    unchanged: dict[str, list[bool]] = {name: [] for name in _CHANGES}
    for record in records:
        text = record.text[:_OPENING]
        verdict = analyze(text=text, title=record.title).credibility.verdict
        for name, change in _CHANGES.items():
            unchanged[name].append(
                analyze(text=change(text), title=record.title).credibility.verdict == verdict
            )
    return {name: np.mean(values) for name, values in unchanged.items()} | {"rows": len(records)}
