"""Each system's launcher, against a temporary home folder and stand-ins for the system's commands."""

import plistlib
import shlex
import subprocess
import sys

import pytest

from textforensics.cli import autostart
from training.benchmarks.server import free_port

PYTHON = "/opt/my 100% tools/python"
PORT = str(free_port())
ARGUMENTS = ["-P", "-m", "textforensics", "serve", "--no-open", "--port", PORT]


@pytest.fixture(autouse=True)
def commands(monkeypatch, tmp_path):
    called = []

    def pretend(command, **_):
        called.append(list(command))
        changes = [command[1] for command in called if command[:2] in (["reg", "add"], ["reg", "delete"])]
        return subprocess.CompletedProcess(command, int(changes[-1:] != ["add"]))

    monkeypatch.setattr(subprocess, "run", pretend)
    monkeypatch.setattr(subprocess, "Popen", pretend)
    monkeypatch.setattr(sys, "executable", PYTHON)
    for name in ("HOME", "USERPROFILE", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    return called


@pytest.fixture
def switch(run, monkeypatch):
    def switch(launcher, action):
        monkeypatch.setattr(autostart, "launcher", launcher)
        return run("autostart", action, "--port", PORT)

    return switch


@pytest.mark.parametrize("launcher", [autostart.Systemd, autostart.Launchd, autostart.WindowsRunKey])
def test_on_and_off_can_be_repeated_and_leave_nothing(switch, launcher, tmp_path):
    actions = ["status", "on", "on", "status", "off", "off", "status"]
    states = [switch(launcher, action).out.split()[2].rstrip(".") for action in actions]
    assert states == ["off", "on", "on", "on", "off", "off", "off"]
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_systemd_unit(switch, commands, tmp_path):
    switch(autostart.Systemd, "on")
    lines = (tmp_path / "systemd/user/textforensics.service").read_text().splitlines()
    unit = dict(line.split("=", 1) for line in lines if "=" in line)
    assert shlex.split(unit["ExecStart"]) == [PYTHON.replace("%", "%%"), *ARGUMENTS]
    assert unit["WantedBy"] == "default.target"
    assert ["systemctl", "--user", "enable", "textforensics.service"] in commands


def test_launchd_agent(switch, commands, tmp_path):
    switch(autostart.Launchd, "on")
    [path] = (tmp_path / "Library/LaunchAgents").iterdir()
    agent = plistlib.loads(path.read_bytes())
    assert (agent["ProgramArguments"], agent["RunAtLoad"]) == ([PYTHON, *ARGUMENTS], True)
    assert commands == [["launchctl", "load", "-w", str(path)]]


def test_windows_run_key(switch, commands):
    switch(autostart.WindowsRunKey, "on")
    added, started = commands[-2:]
    assert added[added.index("/d") + 1] == f'"{started[0]}" {" ".join(ARGUMENTS)}'
    assert started[0].endswith("pythonw.exe")


def test_without_systemd_it_says_what_to_do_and_stays_off(switch, monkeypatch):
    def missing(*_, **__):
        raise FileNotFoundError("systemctl")

    monkeypatch.setattr(subprocess, "run", missing)
    assert "startup applications" in switch(autostart.Systemd, "on").err
    assert "is off" in switch(autostart.Systemd, "status").out
