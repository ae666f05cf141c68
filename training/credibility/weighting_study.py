"""What each way of weighting labels gives the n-gram model, with natural and with injected noise."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np

from training.corpora.articles import Record, draw, load_articles
from training.corpora.groups import FOLDS, GROUPS
from training.credibility.balance import balanced, even_classes, outlet_weights, subject_vectors
from training.credibility.measures import group_aucs
from training.credibility.trust import article_graph, label_trust, softened, style_vectors
from training.data import write_results
from training.ngrams.linear import fit_ngrams, salience_of, vectors
from training.ngrams.matrix import ngram_counts

_OPPOSITE = {"reliable": "unreliable", "unreliable": "reliable"}
_FLIPPED = {
    "natural": lambda record: False,
    "30% of articles flipped": lambda record: draw("noise" + record.id) % 10 < 3,
    "30% of outlets flipped": lambda record: draw("noise" + (record.publisher or record.id)) % 10 < 3,
}


def study_weighting(data: Path, work: Path) -> None:
    records = load_articles(data, work)
    counts = ngram_counts(records, work)
    news = [(row, record) for row, record in enumerate(records) if record.label != "satire"]
    tested: list[Record] = []
    scores: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for fold in FOLDS:
        allowed = [row for row, record in news if record.trains(fold)]
        train, known = counts[allowed], [records[row] for row in allowed]
        rows = [
            row
            for row, record in news
            if record.fold == fold and record.group in GROUPS and record.half == "final"
        ]
        tested += [records[row] for row in rows]
        subjects, style = subject_vectors(records, work)[allowed], style_vectors(train)
        graph, outlets = article_graph(known, subjects, data), outlet_weights(known)
        for noise, flipped in _FLIPPED.items():
            given = [
                replace(record, label=_OPPOSITE[record.label]) if flipped(record) else record
                for record in known
            ]
            labels = np.array([record.label == "unreliable" for record in given])
            trust = label_trust(style, labels, graph)
            for name, weights in {
                "even": even_classes(np.ones(len(labels)), labels),
                "balanced": balanced(given, outlets, subjects),
                "softened trust": balanced(given, outlets * softened(trust), subjects),
                "full trust": balanced(given, outlets * trust, subjects),
            }.items():
                salience = salience_of(train, labels, weights)
                slopes = fit_ngrams(vectors(train, salience), labels, weights, subjects)
                scores[noise][name] += (vectors(counts[rows], salience) @ slopes).tolist()
    write_results(
        "weighting",
        {
            noise: {name: group_aucs(tested, np.array(values))["mean"] for name, values in ways.items()}
            for noise, ways in scores.items()
        },
    )
