"""The figure in docs/community.md."""

from itertools import product
from pathlib import Path

from matplotlib.figure import Figure

from training.community.noise import KINDS
from training.data import Row

_GRAPHS = {"blogcatalog": "BlogCatalog", "flickr": "Flickr"}
_MEASURES = {"macro_f1": "Macro-F1", "micro_f1": "Micro-F1", "precision": "Precision at finding wrong labels"}


def draw(rows: list[Row], path: Path) -> None:
    figure = Figure(figsize=(14, 8), layout="constrained")
    axes = figure.subplots(len(_MEASURES), len(_GRAPHS) * len(KINDS), sharex=True, sharey="row")
    methods = list(dict.fromkeys(row["method"] for row in rows))
    for column, (graph, kind) in enumerate(product(_GRAPHS, KINDS)):
        axes[0, column].set_title(f"{_GRAPHS[graph]}, {kind}")
        shown = [row for row in rows if row["graph"] == graph and row["noise"] in (kind, "none")]
        for axis, measure in zip(axes[:, column], _MEASURES, strict=True):
            for method, marker in zip(methods, "xv^sDo", strict=True):
                points = [(100 * row["share"], row[measure]) for row in shown if row["method"] == method]
                axis.plot(*zip(*points, strict=True), marker=marker, markersize=4, label=method)
            axis.grid(alpha=0.3)
    for axis, title in zip(axes[:, 0], _MEASURES.values(), strict=True):
        axis.set_ylabel(title)
    figure.supxlabel("Wrong training labels, %")
    figure.legend(*axes[0, 0].get_legend_handles_labels(), loc="outside upper center", ncols=len(methods))
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=90)
