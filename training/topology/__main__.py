"""Builds the map of the news, with its figures and pictures, from the encoders' stored readings."""

from training.data import command_line
from training.topology.build import build, evaluate

if __name__ == "__main__":
    options = command_line(__doc__).parse_args()
    build(options.data, options.work)
    evaluate(options.data, options.work)
