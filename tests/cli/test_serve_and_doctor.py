import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from textforensics import paths
from training.benchmarks.server import free_port


@pytest.fixture
def damaged_models(tmp_path, monkeypatch):
    folder = shutil.copytree(paths.models_folder(), tmp_path / "models")
    (folder / "encoder.onnx").write_bytes(b"cut short")
    monkeypatch.setenv("TEXTFORENSICS_MODELS", str(folder))


def test_a_port_in_use_names_its_owner(run, server):
    assert "already running" in run("serve", "--no-open", "--port", server.port).err
    with socket.create_server(("127.0.0.1", 0)) as other:
        result = run("serve", "--no-open", "--port", other.getsockname()[1])
    assert result.status == 1
    assert "in use by another program" in result.err
    assert "--port" in result.err


def test_a_damaged_model_stops_the_server_with_its_name(damaged_models):
    command = [sys.executable, "-m", "textforensics", "serve", "--no-open", "--port", str(free_port())]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert result.returncode == 1
    assert "encoder.onnx is damaged" in result.stderr
    assert "Traceback" not in result.stderr


def test_doctor_finds_nothing_wrong_with_a_running_server(run, server):
    result = run("doctor", "--port", server.port)
    assert result.status == 0, result.out
    assert str(paths.extension_folder()) in result.out


def test_doctor_says_how_to_fix_each_fault(run, damaged_models, monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "BUNDLED_EXTENSION", tmp_path / "gone")
    with socket.create_server(("127.0.0.1", 0)) as other:
        result = run("doctor", "--port", other.getsockname()[1])
    remedies = ["Reinstall", "--port", "textforensics serve", "Reinstall"]
    assert result.status == 1
    for line, remedy in zip(result.out.splitlines(), remedies, strict=True):
        assert line.startswith("FIX")
        assert remedy in line


def test_the_extension_folder_keeps_its_path_across_an_upgrade(monkeypatch, tmp_path):
    def install(place, files):
        for name, contents in files.items():
            (tmp_path / place / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / place / name).write_text(contents)
        monkeypatch.setattr(paths, "BUNDLED_EXTENSION", tmp_path / place)
        return paths.extension_folder()

    monkeypatch.setattr(paths, "_IS_INSTALLED", True)
    own = Path(os.environ["TEXTFORENSICS_HOME"]) / "extension" / "notes.txt"
    own.parent.mkdir(parents=True)
    own.write_text("mine")
    before = install("python3.11", {"manifest.json": "1", "popup/old.js": ""})
    after = install("python3.13", {"manifest.json": "2", "popup/new.js": ""})
    assert before == after
    assert own.read_text() == "mine"
    assert {path.relative_to(after): path.read_text() for path in after.rglob("*.js*")} == {
        Path("manifest.json"): "2",
        Path("popup/new.js"): "",
    }
