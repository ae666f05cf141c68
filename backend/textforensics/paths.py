"""Where the models and the extension are: inside an installed wheel, or at the top of a checkout."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]

BUNDLED_EXTENSION = _ROOT / "extension"


def models_folder() -> Path:
    """The shipped models, unless TEXTFORENSICS_MODELS names a folder of your own."""
    return Path(os.environ.get("TEXTFORENSICS_MODELS") or _ROOT / "models")
