"""Text Forensics: is this news article likely valid, misinformation or satire, and why?"""

import os
import warnings
from typing import TYPE_CHECKING, Any

from textforensics.errors import InputError, ModelError

if TYPE_CHECKING:
    from textforensics.pipeline import analyze
    from textforensics.schema import Analysis

# ONNX Runtime sends usage events to Microsoft unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# From Python 3.12, compiling afinn prints a warning about a part of it that is not used here.
warnings.filterwarnings("ignore", category=SyntaxWarning, module=r".*\bafinn$")

__version__ = "0.1.0"
__all__ = ["Analysis", "InputError", "ModelError", "analyze"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `textforensics --help` does not wait for numpy and onnxruntime.
    if name in ("analyze", "Analysis"):
        from textforensics import pipeline

        return getattr(pipeline, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
