"""Fits the publisher scores and writes them to `models/`."""

from textforensics import store
from textforensics.publisher.table import FILE
from training.data import command_line
from training.publishers.ratings import fit_table
from training.publishers.sources import Sources

if __name__ == "__main__":
    options = command_line(__doc__).parse_args()
    sources = Sources(options.data, options.work)
    store.write_arrays(FILE, fit_table(sources.graph, sources.opinions, sources.ranks).arrays)
