"""The progress bar of the commands that read many articles."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


@contextmanager
def progress_bar(total: int, done: int = 0, *, hidden: bool = False) -> Iterator[Callable[[], None]]:
    """Yields the function to call after each article."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    hidden = hidden or total < 2 or not sys.stderr.isatty()
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False, disable=hidden) as bar:
        task = bar.add_task("Analysing", total=total, completed=done)
        yield lambda: bar.advance(task)
