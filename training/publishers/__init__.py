"""Fits and evaluates the publisher scores in `models/`."""
