"""Compares the learners on BlogCatalog and Flickr at 0 to 40% wrong labels, and draws the plot."""

import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split

from textforensics.community import CommunityRobustClassifier
from textforensics.community.graph import louvain_hierarchy, undirected
from training.community.methods import METHODS
from training.community.noise import KINDS, poison
from training.community.plot import draw
from training.data import REPOSITORY, Row, command_line, write_results

_SEEDS, _SHARES = (0, 1, 2), (0.2, 0.4)


def main() -> None:
    data = command_line(__doc__).parse_args().data
    rows, seconds = [], {}
    for name in ("blogcatalog", "flickr"):
        features, graph, truth = _read(data / "graphs" / "social", name)
        started = time.process_time()
        communities = CommunityRobustClassifier().fit(features, truth, graph).communities_
        seconds[name] = round(time.process_time() - started, 1)
        rows += [{"graph": name} | row for row in _trials(features, graph, truth, communities)]
    write_results("community", {"fit_seconds": seconds, "trials": rows})
    draw(rows, REPOSITORY / "docs" / "images" / "community.png")


def _read(folder: Path, name: str) -> tuple[np.ndarray, sparse.csr_array, np.ndarray]:
    edges, labels = (
        np.loadtxt(folder / f"{name}_{part}.csv.xz", dtype=int, delimiter=",", skiprows=1)
        for part in ("edges", "labels")
    )
    weighted = TfidfTransformer().fit_transform(sparse.load_npz(folder / f"{name}_attributes.npz"))
    graph = undirected(sparse.coo_array((np.ones(len(edges)), edges.T), shape=(len(labels),) * 2))
    return (
        TruncatedSVD(256, random_state=0).fit_transform(weighted),
        graph,
        labels[labels[:, 0].argsort(), 1] - 1,
    )


def _trials(
    features: np.ndarray, graph: sparse.csr_array, truth: np.ndarray, communities: np.ndarray
) -> Iterator[Row]:
    # Another Louvain run than the learners', who must not be handed the conspiracy's exact borders.
    colluders = louvain_hierarchy(graph, seed=1)[1]
    nodes = np.arange(len(truth))
    for kind, share in [("none", 0.0), *((kind, share) for kind in KINDS for share in _SHARES)]:
        figures: dict[str, list[list[float]]] = {method: [] for method in METHODS}
        for seed in _SEEDS:
            train = np.isin(
                nodes, train_test_split(nodes, train_size=0.5, stratify=truth, random_state=seed)[0]
            )
            rng = np.random.default_rng(seed)
            labels = poison(truth, train, kind, share, graph=graph, communities=colluders, rng=rng)
            wrong = (labels != truth)[train]
            for method, fit in METHODS.items():
                predicted, trust = fit(features, labels, graph, communities)
                scores = [
                    f1_score(truth[~train], predicted[~train], average=mean) for mean in ("macro", "micro")
                ]
                suspects = np.argsort(trust, kind="stable")[: wrong.sum()]
                figures[method].append([*scores, wrong[suspects].mean() if share else 0])
        for method, runs in figures.items():
            macro, micro, precision = (100 * np.mean(runs, axis=0)).round(1).tolist()
            row = {"noise": kind, "share": share, "method": method, "macro_f1": macro, "micro_f1": micro}
            yield row | {"precision": precision if share else None}


if __name__ == "__main__":
    main()
