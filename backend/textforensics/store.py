"""Reads and writes model files, each checked against `manifest.json`."""

import hashlib
import io
import json
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from textforensics.errors import ModelError
from textforensics.paths import models_folder

ENCODER_FILE = "encoder.onnx"
_MANIFEST = "manifest.json"
_REMEDY = "Reinstall Text Forensics, or in a checkout run `git restore models`."


def manifest() -> dict[str, dict[str, str]]:
    """For each file, its own hash and those of the files on whose output it was fitted, all by name."""
    try:
        return {name: dict(hashes) for name, hashes in dict(json.loads(_contents(_MANIFEST))).items()}
    except (TypeError, ValueError) as error:
        raise ModelError(f"The model file {models_folder() / _MANIFEST} is damaged. {_REMEDY}") from error


def read(name: str) -> bytes:
    entries, contents, path = manifest(), _contents(name), models_folder() / name
    entry = entries.get(name, {})
    if hashlib.sha256(contents).hexdigest() != entry.get(name):
        raise ModelError(f"The model file {path} is damaged: its checksum is wrong. {_REMEDY}")
    for source, digest in entry.items():
        if digest != entries.get(source, {}).get(source):
            raise ModelError(f"The model file {path} was fitted on another {source}. Retrain it. {_REMEDY}")
    return contents


def read_arrays(name: str) -> dict[str, np.ndarray]:
    return dict(np.load(io.BytesIO(read(name)), allow_pickle=False))


def read_json(name: str) -> Any:
    return json.loads(read(name))


def write(name: str, contents: bytes, *, fitted_on: Sequence[str] = ()) -> None:
    folder = models_folder()
    folder.mkdir(parents=True, exist_ok=True)
    entries = manifest() if (folder / _MANIFEST).exists() else {}
    entries[name] = {source: entries[source][source] for source in fitted_on}
    entries[name][name] = hashlib.sha256(contents).hexdigest()
    (folder / name).write_bytes(contents)
    (folder / _MANIFEST).write_text(json.dumps(entries, indent=1, sort_keys=True) + "\n")


def write_arrays(name: str, arrays: Mapping[str, Any], *, fitted_on: Sequence[str] = ()) -> None:
    buffer = io.BytesIO()
    np.savez_compressed(buffer, allow_pickle=False, **arrays)
    write(name, buffer.getvalue(), fitted_on=fitted_on)


def write_json(name: str, value: Any, *, fitted_on: Sequence[str] = ()) -> None:
    write(name, json.dumps(value, separators=(",", ":")).encode() + b"\n", fitted_on=fitted_on)


def fingerprint() -> str:
    """Changes whenever any model file does."""
    return hashlib.sha256(_contents(_MANIFEST)).hexdigest()[:10]


def _contents(name: str) -> bytes:
    path = models_folder() / name
    try:
        return path.read_bytes()
    except OSError as error:
        raise ModelError(f"The model file {path} cannot be read: {error.strerror}. {_REMEDY}") from error
