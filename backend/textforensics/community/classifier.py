"""The scikit-learn estimator."""

from typing import Any, Literal, Self

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.decomposition import TruncatedSVD
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from textforensics.community.consensus import fit_consensus
from textforensics.community.graph import louvain_hierarchy, undirected
from textforensics.community.group_lasso import fit_group_lasso
from textforensics.community.ridge import Ridge

_WIDEST, _REDUCED_WIDTH = 512, 256


class CommunityRobustClassifier(ClassifierMixin, BaseEstimator):
    """Labels the nodes of a graph when some of the given labels are wrong, by accident or in concert.

    `method` is "consensus", or "published" for the group lasso of Wu et al., whose `lambda1` is the ridge
    penalty, `lambda2` the group penalty and `clean_share` K over the number of labels (None: estimate it).

    After `fit`, `transduction_` holds a label for every row (a given label may be overruled),
    `scores_` the class scores behind it, `sample_weight_` the trust in each given label from 0 to 1
    (0 for unlabelled rows) and `communities_` each row's community at each level, coarsest first.
    """

    def __init__(
        self,
        method: Literal["consensus", "published"] = "consensus",
        *,
        lambda1: float = 1.0,
        lambda2: float = 0.1,
        clean_share: float | None = None,
        random_state: int = 0,
    ) -> None:
        self.method = method
        self.lambda1 = lambda1
        self.lambda2 = lambda2
        self.clean_share = clean_share
        self.random_state = random_state

    def fit(self, X: Any, y: Any, graph: Any = None, communities: np.ndarray | None = None) -> Self:
        """`y` is -1 for unlabelled rows; `graph` is an adjacency matrix, read as undirected.

        Finding communities is the slow part: to refit on one graph, pass the first fit's `communities_`.
        """
        if self.method not in ("consensus", "published"):
            raise ValueError(f'method must be "consensus" or "published", not {self.method!r}.')
        if self.clean_share is not None and not 0 < self.clean_share <= 1:
            raise ValueError(f"clean_share must be above 0 and at most 1, not {self.clean_share}.")
        X, y = validate_data(self, X, y, accept_sparse="csr", dtype=(np.float64, np.float32))
        labels, adjacency = self._encode(y), _adjacency(graph, len(y))
        if communities is None:
            communities = louvain_hierarchy(adjacency, self.random_state)
        elif np.shape(communities)[1:] != (len(y),):
            raise ValueError(f"communities must have shape (levels, {len(y)}), not {np.shape(communities)}.")
        self.communities_ = np.asarray(communities)
        wide = X.shape[1] > _WIDEST
        self._reducer = TruncatedSVD(_REDUCED_WIDTH, random_state=self.random_state).fit(X) if wide else None
        attributes = self._attributes(X)

        if self.method == "consensus":
            self.scores_, trust = fit_consensus(attributes, labels, adjacency, self.communities_)
        else:
            settings = {"lambda1": self.lambda1, "lambda2": self.lambda2}
            self.scores_, trust = fit_group_lasso(
                attributes, labels, self.communities_, clean_share=self.clean_share, **settings
            )
        winners = self.scores_.argmax(axis=1)
        self.transduction_ = self.classes_[winners]
        self.sample_weight_ = np.zeros(len(y))
        self.sample_weight_[labels >= 0] = trust
        penalty = max(attributes.var(axis=0).sum(), 1e-6)
        self._inductive = Ridge(attributes, np.eye(len(self.classes_))[winners], np.ones(len(y)), penalty)
        return self

    def predict(self, X: Any) -> np.ndarray:
        """Labels for rows outside the graph, from their attributes alone."""
        check_is_fitted(self)
        X = validate_data(self, X, accept_sparse="csr", dtype=(np.float64, np.float32), reset=False)
        return self.classes_[self._inductive.predict(self._attributes(X)).argmax(axis=1)]

    def _encode(self, y: np.ndarray) -> np.ndarray:
        # numpy turns the -1 in a list of strings into "-1".
        labelled = (y != -1) & (y.astype(str) != "-1")
        labels = np.full(len(y), -1)
        self.classes_, labels[labelled] = np.unique(y[labelled], return_inverse=True)
        if len(self.classes_) < 2:
            raise ValueError(
                f"y needs labels of at least two classes, but has {len(self.classes_)} class(es)."
            )
        check_classification_targets(y[labelled].tolist())
        return labels

    def _attributes(self, X: Any) -> np.ndarray:
        if self._reducer:
            return self._reducer.transform(X)
        return X.toarray() if sparse.issparse(X) else X


def _adjacency(graph: Any, rows: int) -> sparse.csr_array:
    adjacency = sparse.csr_array((rows, rows) if graph is None else graph, dtype=np.float64)
    if adjacency.shape != (rows, rows):
        raise ValueError(
            f"graph must be {rows} by {rows}, one node for each row of X, not {adjacency.shape}."
        )
    if not np.all(np.isfinite(adjacency.data) & (adjacency.data >= 0)):
        raise ValueError("graph must have finite link weights that are not negative.")
    adjacency = undirected(adjacency)
    # The unit of the weights must not matter.
    return adjacency / adjacency.data.mean() if adjacency.nnz else adjacency
