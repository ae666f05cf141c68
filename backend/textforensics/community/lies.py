"""How likely each label is to be a lie, given the lies told around it.

A node reports its true class, or with odds `odds[k]` it reports class k whatever the truth. The log odds are
linear in the node's degree and in how often k is a lie in each of its communities and among its neighbours.
The slopes are fitted by maximum likelihood, so the data decide whether liars are scattered or organised.
"""

import numpy as np
from scipy import optimize, sparse
from scipy.special import softmax

_PASSES = 2
_PRIOR_LABELS = 3
# Of two explanations that fit about equally, the one with fewer lies wins,
_GOOD_FAITH = 0.015
# and so does the one that keeps the class shares: a rare class is not to be explained away as a conspiracy.
_ANCHOR = 0.3


class LieModel:
    def __init__(self, labels: np.ndarray, adjacency: sparse.csr_array, hierarchy: np.ndarray) -> None:
        labelled = np.flatnonzero(labels >= 0)
        self._given = np.eye(labels.max() + 1, dtype=bool)[labels[labelled]]
        self._links = adjacency[labelled][:, labelled]
        self._levels = [
            sparse.csr_array((np.ones(len(labelled)), (np.arange(len(labelled)), level[labelled])))
            for level in hierarchy
        ]
        degree = np.log1p(adjacency.sum(axis=1)[labelled])
        self._degree = (degree - degree.mean())[:, None]
        self._rate = 0.2
        self._slopes = np.empty(0)

    def believe(self, evidence: np.ndarray) -> np.ndarray:
        """The distribution of each labelled row's true class. Each call refines the previous one.

        `evidence` (rows, classes, judges) holds class scores that were formed without the row's own label.
        """
        count, classes, judges = evidence.shape
        intercepts = np.broadcast_to(np.eye(classes), (count, classes, classes))
        evidence = np.concatenate([10 * evidence, intercepts], axis=-1)
        truth = softmax(evidence[..., 0], axis=1)
        if len(self._slopes):
            truth = softmax(np.tensordot(evidence, self._slopes[: judges + classes], 1), axis=1)
        for _ in range(_PASSES):
            suspicion = self._suspicion(truth)
            if not len(self._slopes):
                self._slopes = np.zeros(judges + classes + suspicion.shape[-1])
                self._slopes[[0, judges + classes]] = 1, np.log(0.25 / classes)
            # A judge is believed or ignored, never read backwards.
            bounds = [(0, None)] * judges + [(None, None)] * (len(self._slopes) - judges)
            self._slopes = optimize.minimize(
                self._loss,
                self._slopes,
                (evidence, suspicion),
                jac=True,
                bounds=bounds,
                options={"maxiter": 25},
            ).x
            truth, _, lying = self._explain(self._slopes, evidence, suspicion)
            self._rate = np.clip(lying.mean(), 0.05, 0.95)
        return np.where(self._given, 1 - lying[:, None], 0) + truth * lying[:, None]

    def _suspicion(self, truth: np.ndarray) -> np.ndarray:
        """The predictors of the log odds of each lie: shape (rows, classes, predictors)."""
        # Tallied at the overall rate: judged by their surroundings, they would echo one's own label.
        chance = self._rate / truth.shape[1]
        lies = self._given * chance / (chance + (1 - self._rate) * truth)
        overall = (lies.sum(axis=0) + 1) / (len(lies) + 2 * lies.shape[1])
        predictors = [np.ones(lies.shape), self._degree, np.log(overall / overall.mean())]
        tally = np.column_stack([lies, np.ones(len(lies))])
        for others in [*(level @ (level.T @ tally) - tally for level in self._levels), self._links @ tally]:
            rate = (others[:, :-1] + _PRIOR_LABELS * overall) / (others[:, -1:] + _PRIOR_LABELS)
            predictors += [np.log(rate / overall), np.log(rate.sum(axis=1, keepdims=True) / overall.sum())]
        return np.stack(np.broadcast_arrays(*predictors), axis=-1)

    def _explain(
        self, slopes: np.ndarray, evidence: np.ndarray, suspicion: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The judges' class probabilities, the odds of each lie, and the probability that each row lied."""
        split = evidence.shape[-1]
        truth = softmax(np.tensordot(evidence, slopes[:split], 1), axis=1)
        odds = np.exp(np.clip(np.tensordot(suspicion, slopes[split:], 1), -30, 30))
        return truth, odds, odds[self._given] / (odds + truth)[self._given]

    def _loss(
        self, slopes: np.ndarray, evidence: np.ndarray, suspicion: np.ndarray
    ) -> tuple[float, np.ndarray]:
        """The penalised negative log likelihood of the given labels, and its gradient."""
        truth, odds, lying = self._explain(slopes, evidence, suspicion)
        total = 1 + odds.sum(axis=1, keepdims=True)
        loss = (1 + _GOOD_FAITH) * np.log(total).sum() - np.log((truth + odds)[self._given]).sum()
        claimed, believed = self._given.sum(axis=0), truth.sum(axis=0) + 1e-9
        loss += _ANCHOR * claimed @ np.log(claimed / believed)
        pull = _ANCHOR * claimed / believed
        by_evidence = (1 - lying)[:, None] * (truth - self._given) - truth * (pull - (truth @ pull)[:, None])
        by_suspicion = (1 + _GOOD_FAITH) * odds / total - self._given * lying[:, None]
        gradient = np.r_[np.tensordot(by_evidence, evidence, 2), np.tensordot(by_suspicion, suspicion, 2)]
        return (loss + slopes @ slopes / 2) / len(total), (gradient + slopes) / len(total)
