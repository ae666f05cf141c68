"""Extraction and article detection, measured on saved pages through the extension's own capture."""
