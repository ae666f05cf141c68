import io
import sys
from typing import NamedTuple

import pytest

from textforensics.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "400")

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["textforensics", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        code = stop.value.code
        return Run(1, out, err + code) if isinstance(code, str) else Run(code or 0, out, err)

    return run
