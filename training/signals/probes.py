"""Linear models in the form that `signals.fitted.linear` reads."""

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.preprocessing import StandardScaler


def fit_matrix(
    model: BaseEstimator, features: np.ndarray, targets: np.ndarray, weights: np.ndarray | None = None
) -> np.ndarray:
    """Fits on standardised features, and folds the scaling into the matrix."""
    scaler = StandardScaler().fit(features)
    model.fit(scaler.transform(features), targets, sample_weight=weights)
    slopes = np.atleast_2d(model.coef_).T / scaler.scale_[:, None]
    return np.vstack([slopes, model.intercept_ - scaler.mean_ @ slopes])
