"""Checks each thing that the extension depends on, and says how to fix it."""

import json

from textforensics import InputError, ModelError, __version__, pipeline, store
from textforensics.cli.autostart import launcher
from textforensics.paths import extension_folder, models_folder
from textforensics.server import HOST
from textforensics.server.port import listen, running_version


def examine(port: int) -> bool:
    checks = {
        "Models": _models,
        "Port": lambda: _port(port),
        "Server": lambda: _server(port),
        "Extension": _extension,
    }
    healthy = True
    for name, check in checks.items():
        try:
            print(f"ok   {name}: {check()}")
        except (InputError, ModelError) as problem:
            print(f"FIX  {name}: {problem}")
            healthy = False
    return healthy


def _models() -> str:
    for name in store.manifest():
        store.read(name)
    version = pipeline.analyze(text="The models were checked, and they work.").model_version
    return f"{models_folder()} ({version})"


def _port(port: int) -> str:
    if running_version(port):
        return f"Text Forensics has {port}."
    listen(port).close()
    return f"{port} is free."


def _server(port: int) -> str:
    version = running_version(port)
    if version is None:
        raise InputError(
            f"It is not running on port {port}. Start it with `textforensics serve`, "
            "or now and at every login with `textforensics autostart on`."
        )
    if version != __version__:
        raise InputError(
            f"Version {version} is running, but {__version__} is installed. "
            "Stop it and start it again, or run `textforensics autostart on`."
        )
    return f"Running at http://{HOST}:{port}/. Autostart is {'on' if launcher().is_on() else 'off'}."


def _extension() -> str:
    try:
        folder = extension_folder()
        version = json.loads((folder / "manifest.json").read_bytes())["version"]
    except (OSError, ValueError, KeyError) as error:
        raise InputError(
            f"Its folder is damaged or cannot be written ({error}). "
            "Reinstall Text Forensics, or set TEXTFORENSICS_HOME to a folder that you can write to."
        ) from error
    return f"Version {version}. Load this folder in the browser: {folder}"
