"""Runs `textforensics analyze`: streams inputs through the workers to the output."""

import sys
from itertools import islice

from textforensics.cli.inputs import Inputs
from textforensics.cli.outputs import Output
from textforensics.cli.progress import progress_bar
from textforensics.cli.workers import analyse_in_order

_CAVEAT = (
    "Scores on the corpora that the models were trained on are inflated: do not read them as accuracy. "
    "Wording and publisher are judged; facts are not checked."
)


def run_batch(inputs: Inputs, output: Output, workers: int | None) -> bool:
    """False when an article named on its own failed, or every one of a collection did."""
    if done := output.tally.total():
        _say(f"Resuming after {done:,} of {inputs.count:,} rows.")
    results = analyse_in_order(islice(inputs, done, None), inputs.count - done, workers)
    try:
        # Results that go to the terminal show the progress themselves.
        with progress_bar(inputs.count, done, hidden=not output.path and sys.stdout.isatty()) as advance:
            for origin, outcome in results:
                output.write(origin, outcome)
                advance()
    except KeyboardInterrupt:
        _say("Interrupted." + (" Run the same command again to resume." if output.path else ""))
        sys.exit(130)
    output.finish()
    if inputs.is_collection or output.path:
        counts = ", ".join(
            f"{count:,} {name.replace('_', ' ')}" for name, count in output.tally.most_common()
        )
        _say(f"{inputs.count:,} in all: {counts}." + (f" Written to {output.path}." if output.path else ""))
        _say(_CAVEAT)
    return output.tally["error"] < (inputs.count if inputs.is_collection else 1)


def _say(message: str) -> None:
    print(message, file=sys.stderr)
