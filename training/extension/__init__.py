"""Commands that generate the extension's data files and pictures, and that measure it."""
