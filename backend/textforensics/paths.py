"""Where the models and the extension are: inside an installed wheel, or at the top of a checkout."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent
_IS_INSTALLED = (_PACKAGE / "bundled").is_dir()
_ROOT = _PACKAGE / "bundled" if _IS_INSTALLED else _PACKAGE.parents[1]

BUNDLED_EXTENSION = _ROOT / "extension"


def models_folder() -> Path:
    """The shipped models, unless TEXTFORENSICS_MODELS names a folder of your own."""
    return Path(os.environ.get("TEXTFORENSICS_MODELS") or _ROOT / "models")


def extension_folder() -> Path:
    """The folder that the browser loads, brought up to date.

    A browser ties an unpacked extension and its settings to its path, and an installed package's path
    changes with the version of Python. So that copy is mirrored in the user's data folder.
    """
    if not _IS_INSTALLED:
        return BUNDLED_EXTENSION
    from platformdirs import user_data_path

    folder = user_data_path("textforensics", appauthor=False) / "extension"
    if home := os.environ.get("TEXTFORENSICS_HOME"):
        # Mirroring deletes files, and a folder of the user's choice may hold an `extension` of their own.
        folder = Path(home).absolute() / "textforensics-extension"
    _mirror(BUNDLED_EXTENSION, folder)
    return folder


def _mirror(source: Path, target: Path) -> None:
    wanted = {
        target / path.relative_to(source): path.read_bytes() for path in source.rglob("*") if path.is_file()
    }
    for path in target.rglob("*"):
        if path.is_file() and path not in wanted:
            path.unlink()
    for path, contents in wanted.items():
        if not path.is_file() or path.read_bytes() != contents:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents)
