"""Linear models in the form that `signals.fitted.linear` reads."""

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.preprocessing import StandardScaler


def fit_matrix(
    model: BaseEstimator, features: np.ndarray, targets: np.ndarray, emphasis: np.ndarray | float = 1.0
) -> np.ndarray:
    """Fits on standardised features, and folds the scaling into the matrix.

    A feature with less `emphasis` is regularised more.
    """
    scaler = StandardScaler().fit(features)
    model.fit(scaler.transform(features) * emphasis, targets)
    slopes = np.atleast_2d(model.coef_ * emphasis / scaler.scale_).T
    return np.vstack([slopes, model.intercept_ - scaler.mean_ @ slopes])
