"""Errors whose message is written for the user."""


class InputError(ValueError):
    """The input cannot be analysed; the message names the cause."""


class ModelError(RuntimeError):
    """A model file is missing, damaged or belongs to another encoder."""
