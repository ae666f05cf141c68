"""Weighted ridge regression with exact leave-one-out predictions."""

import numpy as np
from scipy import linalg


class Ridge:
    """Minimises sum_i weights_i ||x_i w + b - targets_i||^2 + penalty ||w||^2."""

    def __init__(self, rows: np.ndarray, targets: np.ndarray, weights: np.ndarray, penalty: float) -> None:
        self._total = weights.sum()
        self._centre = (weights @ rows / self._total).astype(rows.dtype)
        self._offset = weights @ targets / self._total
        scaled = self._scaled(rows, weights)
        self._inverse = linalg.inv(scaled.T @ scaled + penalty * np.eye(rows.shape[1], dtype=rows.dtype))
        residuals = np.sqrt(weights)[:, None] * (targets - self._offset)
        self._coefficients = self._inverse @ (scaled.T @ residuals.astype(rows.dtype))

    def predict(self, rows: np.ndarray) -> np.ndarray:
        return (rows - self._centre) @ self._coefficients + self._offset

    def leave_one_out(self, rows: np.ndarray, targets: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """For the training data, what each row would get from a fit without it."""
        scaled = self._scaled(rows, weights)
        leverage = np.einsum("ij,ij->i", scaled @ self._inverse, scaled) + weights / self._total
        leverage = np.minimum(leverage, 1 - 1e-6)[:, None]
        return (self.predict(rows) - leverage * targets) / (1 - leverage)

    def _scaled(self, rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
        return (rows - self._centre) * np.sqrt(weights).astype(rows.dtype)[:, None]
