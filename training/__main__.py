"""Retrains every model that reads an article (`train`), or writes their figures (`evaluate`)."""

import logging

from training.credibility.build import evaluate_folds, evaluate_shipped, fit_credibility
from training.credibility.weighting_study import study_weighting
from training.data import command_line
from training.encoder.stages import train_encoders
from training.signals.build import evaluate_signals, fit_signals
from training.topology import build as topology

_STEPS = {
    "train": (train_encoders, fit_signals, fit_credibility, topology.build),
    "evaluate": (evaluate_signals, evaluate_folds, evaluate_shipped, study_weighting, topology.evaluate),
}

parser = command_line(__doc__)
parser.add_argument("command", choices=_STEPS)
options = parser.parse_args()
logging.basicConfig(format="%(message)s")
logging.getLogger("training").setLevel(logging.INFO)
options.work.mkdir(parents=True, exist_ok=True)
for step in _STEPS[options.command]:
    step(options.data, options.work)
