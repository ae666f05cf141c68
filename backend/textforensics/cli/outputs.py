"""Where results go: the terminal, standard output as JSON, or a file."""

import hashlib
import sys
from collections import Counter
from pathlib import Path

from textforensics import InputError, store
from textforensics.cli import formats, report
from textforensics.cli.inputs import Inputs
from textforensics.cli.jobs import Origin, Outcome
from textforensics.cli.resume import ResumableFile
from textforensics.schema import Analysis
from textforensics.tables import JSON_LINES


class Output:
    """A full report for each article named, or one line each for a collection."""

    path: Path | None = None

    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self.tally: Counter[str] = Counter()

    def write(self, origin: Origin, outcome: Outcome) -> None:
        self.tally[outcome.credibility.verdict if isinstance(outcome, Analysis) else "error"] += 1
        if isinstance(outcome, InputError) and not self._inputs.is_collection:
            print(report.printable(f"Error: {origin}: {outcome}"), file=sys.stderr)
        self._write(origin, outcome)

    def finish(self) -> None:
        sys.stdout.flush()

    def _write(self, origin: Origin, outcome: Outcome) -> None:
        if self._inputs.is_collection:
            report.print_line(origin, outcome)
        elif isinstance(outcome, Analysis):
            report.print_analysis(outcome, str(origin))


class JsonOutput(Output):
    def _write(self, origin: Origin, outcome: Outcome) -> None:
        print(formats.json_line(origin, outcome, with_origin=self._inputs.is_collection), end="", flush=True)


class FileOutput(Output):
    def __init__(self, inputs: Inputs, path: Path, overwrite: bool) -> None:
        super().__init__(inputs)
        self.path, self._is_csv = path, path.suffix.lower() == ".csv"
        if not self._is_csv and path.suffix.lower() not in JSON_LINES:
            raise InputError(f"The output's name must end in .csv or .jsonl, unlike {path}.")
        if path.exists() and any(map(path.samefile, inputs.files())):
            raise InputError(f"{path} is also an input. Choose another name for the output.")
        header = formats.csv_header(inputs.columns) if self._is_csv else ""
        self._file = ResumableFile(path, _run_identity(inputs), header, self.tally, overwrite=overwrite)

    def finish(self) -> None:
        self._file.finish()

    def _write(self, origin: Origin, outcome: Outcome) -> None:
        if self._is_csv:
            self._file.append(formats.csv_row(origin, outcome, self._inputs.columns))
        else:
            self._file.append(formats.json_line(origin, outcome, with_origin=True))


def choose_output(inputs: Inputs, path: Path | None, as_json: bool, overwrite: bool) -> Output:
    if path:
        return FileOutput(inputs, path, overwrite)
    return JsonOutput(inputs) if as_json else Output(inputs)


def _run_identity(inputs: Inputs) -> str:
    """Changes with anything that would change the rows already written."""
    files = [(file.stat().st_size, file.stat().st_mtime_ns) for file in inputs.files()]
    return hashlib.sha256(
        ascii((inputs.names, files, inputs.reading, store.fingerprint())).encode()
    ).hexdigest()
