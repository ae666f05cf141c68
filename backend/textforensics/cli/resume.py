"""An output file that an interrupted run can continue."""

import json
from collections import Counter
from pathlib import Path
from typing import BinaryIO

from textforensics.errors import InputError


class ResumableFile:
    """While it is unfinished, `NAME.resume` records which run it belongs to and how much of it is whole."""

    def __init__(self, path: Path, run: str, header: str, tally: Counter[str], *, overwrite: bool) -> None:
        """`tally` counts the rows by verdict; it is saved with each row and restored here."""
        self._path, self._run, self._tally = path, run, tally
        self._note = path.with_name(f"{path.name}.resume")
        self._file: BinaryIO
        if path.exists() and path.stat().st_size and not overwrite:
            whole = self._recall()
            self._file = path.open("r+b")
            self._file.seek(whole)
            self._file.truncate()
        else:
            self._file = path.open("wb")
            self.append(header)

    def finish(self) -> None:
        self._file.close()
        self._note.unlink()

    def append(self, text: str) -> None:
        self._file.write(text.encode(errors="replace"))
        self._file.flush()
        draft = self._note.with_suffix(".resume-new")
        draft.write_text(json.dumps({"run": self._run, "bytes": self._file.tell(), "tally": self._tally}))
        draft.replace(self._note)

    def _recall(self) -> int:
        remedy = "Choose another name, or add --overwrite to start again."
        try:
            note = json.loads(self._note.read_text())
        except (FileNotFoundError, ValueError):
            raise InputError(f"{self._path} already exists. {remedy}") from None
        if note["run"] != self._run or note["bytes"] > self._path.stat().st_size:
            raise InputError(f"{self._path} is unfinished, but it or the input has changed since. {remedy}")
        self._tally.update(note["tally"])
        return note["bytes"]
