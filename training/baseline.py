"""The original web app's recipe: tokenise, drop stop words, stem, count, fit a logistic regression.

Run it on your own CSV, with title, text and label columns:  python -m training.baseline FILE
"""

import argparse
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from unicodedata import normalize

from nltk.stem import PorterStemmer
from nltk.tokenize import RegexpTokenizer
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import classification_report
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline, make_pipeline

from textforensics import InputError
from textforensics.tables import Table

_FEWEST_ROWS = 5
_stem = cache(PorterStemmer().stem)
_tokenise = RegexpTokenizer(r"[a-z]+").tokenize


def _stems(text: str) -> list[str]:
    return [_stem(word) for word in _tokenise(text.lower()) if word not in ENGLISH_STOP_WORDS]


def recipe() -> Pipeline:
    return make_pipeline(CountVectorizer(analyzer=_stems), LogisticRegression(max_iter=300))


def report(table: Table) -> str:
    """Scores on a seeded fifth of the rows, after training on the rest."""
    title, text, label = (table.column(role) for role in ("title", "text", "label"))
    if text is None:
        raise table.column_error("has no column called text")
    if label is None:
        raise InputError(f"{table.path} has no label column. Call it label or class.")
    rows = list(table)
    usable = [row for row in rows if not row.error and row.get(text) and row.get(label)]
    texts = [f"{row.get(title)} {row.get(text)}" for row in usable]
    labels = [normalize("NFKC", row.get(label)).casefold() for row in usable]
    counts = Counter(labels)
    if len(counts) < 2 or min(counts.values()) < _FEWEST_ROWS:
        found = ", ".join(f"{name[:30]!r}: {count}" for name, count in counts.most_common()[-5:]) or "none"
        raise InputError(
            f"{table.path} needs two or more labels with {_FEWEST_ROWS} rows each; it has {found}."
        )
    train, test, known, expected = train_test_split(
        texts, labels, test_size=0.2, stratify=labels, random_state=0
    )
    scores = classification_report(
        expected, recipe().fit(train, known).predict(test), digits=4, zero_division=0
    )
    return (
        f"{len(usable)} rows used; {len(rows) - len(usable)} unreadable or without a text or a label.\n\n"
        f"{scores}\nA random split shares publishers between training and test, so expect less on other news."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--text-column", metavar="NAME")
    parser.add_argument("--encoding", metavar="NAME", default="utf-8-sig")
    options = parser.parse_args()
    try:
        print(report(Table(options.file, text_column=options.text_column, encoding=options.encoding)))
    except InputError as error:
        sys.exit(str(error))
