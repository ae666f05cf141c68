"""Registers the server to start at login: with systemd, launchd or the Windows Run key."""

import os
import plistlib
import subprocess
import sys
from pathlib import Path
from typing import Protocol

from textforensics.errors import InputError
from textforensics.server import HOST
from textforensics.server.port import running_version

_SETTINGS = ("TEXTFORENSICS_MODELS", "TEXTFORENSICS_HOME")


class Launcher(Protocol):
    @property
    def place(self) -> Path | str: ...
    def is_on(self) -> bool: ...
    def turn_on(self, arguments: list[str]) -> None: ...
    def turn_off(self) -> None: ...


class Systemd:
    _UNIT = "textforensics.service"

    def __init__(self) -> None:
        config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
        self.place = config / "systemd" / "user" / self._UNIT

    def is_on(self) -> bool:
        return self.place.exists()

    def turn_on(self, arguments: list[str]) -> None:
        # Fails, before anything is written, where there is no systemd session.
        _run("systemctl", "--user", "daemon-reload")
        command = " ".join(map(self._quoted, [sys.executable, *arguments]))
        settings = "".join(
            f"Environment={self._quoted(f'{name}={value}')}\n" for name, value in _settings().items()
        )
        self.place.parent.mkdir(parents=True, exist_ok=True)
        self.place.write_text(
            "[Unit]\nDescription=Text Forensics\nStartLimitIntervalSec=300\nStartLimitBurst=5\n\n"
            f"[Service]\nExecStart={command}\n{settings}Restart=on-failure\nRestartSec=10\n\n"
            "[Install]\nWantedBy=default.target\n",
            "utf-8",
        )
        _run("systemctl", "--user", "enable", self._UNIT)
        _run("systemctl", "--user", "restart", self._UNIT)

    def turn_off(self) -> None:
        _run("systemctl", "--user", "disable", "--now", self._UNIT)
        self.place.unlink()

    @staticmethod
    def _quoted(word: str) -> str:
        return '"' + word.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%") + '"'


class Launchd:
    _LABEL = "local.textforensics"

    def __init__(self) -> None:
        self.place = Path.home() / "Library" / "LaunchAgents" / f"{self._LABEL}.plist"

    def is_on(self) -> bool:
        return self.place.exists()

    def turn_on(self, arguments: list[str]) -> None:
        if self.is_on():
            self.turn_off()
        agent = {
            "Label": self._LABEL,
            "ProgramArguments": [sys.executable, *arguments],
            "EnvironmentVariables": _settings(),
            "RunAtLoad": True,
            "KeepAlive": {"Crashed": True},
            # launchd otherwise throttles the processor time of an agent.
            "ProcessType": "Interactive",
        }
        self.place.parent.mkdir(parents=True, exist_ok=True)
        self.place.write_bytes(plistlib.dumps(agent))
        _run("launchctl", "load", "-w", str(self.place))

    def turn_off(self) -> None:
        _run("launchctl", "unload", str(self.place))
        self.place.unlink()


class WindowsRunKey:
    place = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run"
    _VALUE = ("/v", "TextForensics")

    def is_on(self) -> bool:
        return subprocess.run(["reg", "query", self.place, *self._VALUE], capture_output=True).returncode == 0

    def turn_on(self, arguments: list[str]) -> None:
        # pythonw has no console window.
        command = [str(Path(sys.executable).with_name("pythonw.exe")), *arguments]
        _run("reg", "add", self.place, *self._VALUE, "/d", subprocess.list2cmdline(command), "/f")
        subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )

    def turn_off(self) -> None:
        _run("reg", "delete", self.place, *self._VALUE, "/f")


def launcher() -> Launcher:
    kinds: dict[str, type[Launcher]] = {"darwin": Launchd, "win32": WindowsRunKey}
    return kinds.get(sys.platform, Systemd)()


def manage(action: str, port: int) -> str:
    system = launcher()
    if action == "on":
        started_by_hand = running_version(port) and not system.is_on()
        # -P keeps a folder called textforensics in the login directory from standing in for the package.
        system.turn_on(["-P", "-m", "textforensics", "serve", "--no-open", "--port", str(port)])
        now = "The server that you started is still running" if started_by_hand else "The server is starting"
        return f"Autostart is on ({system.place}). {now} at http://{HOST}:{port}/."
    if action == "off" and system.is_on():
        system.turn_off()
    state = f"on ({system.place})" if system.is_on() else "off"
    running = "running" if running_version(port) else "not running"
    return f"Autostart is {state}. The server is {running} on port {port}."


def _settings() -> dict[str, str]:
    return {name: str(Path(value).absolute()) for name in _SETTINGS if (value := os.environ.get(name))}


def _run(*command: str) -> None:
    try:
        subprocess.run(command, check=True, capture_output=True, text=True, errors="replace")
    except (OSError, subprocess.CalledProcessError) as error:
        cause = getattr(error, "stderr", "").strip() or error
        raise InputError(
            f"`{' '.join(command)}` failed: {cause}\n"
            "Instead, add `textforensics serve --no-open` to your desktop's startup applications."
        ) from error
