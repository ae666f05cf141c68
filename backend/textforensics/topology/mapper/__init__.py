"""Builds a Mapper graph. Needs scikit-learn and kmapper, so an analysis never imports it."""
