"""One module a signal. Each turns the encoder's reading into a part of the Analysis."""
