"""The command line."""

from textforensics.cli.commands import main

__all__ = ["main"]
