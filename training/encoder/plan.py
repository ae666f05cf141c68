"""What each stage of training starts from, reads, and at what learning rate."""

from typing import NamedTuple

from training.encoder.fit import Schedule

# Thousands of tokens in the trunk, each fold, the teacher and the shipped stage.
_BUDGETS = {
    "passages": (0, 2400, 0, 1000),
    "carer": (720, 60, 0, 1000),
    "goemotions": (150, 10, 0, 60),
    "good_news_everyone": (0, 45, 0, 120),
    "affective_text": (8, 2, 0, 10),
    "ptc": (420, 70, 680, 320),
    "babe": (0, 50, 260, 170),
    "subjectivity": (45, 15, 130, 55),
    "webis": (260, 30, 280, 260),
    "chakraborty": (40, 0, 0, 8),
    "claims": (560, 40, 360, 400),
    "stance": (600, 60, 400, 600),
    "taught sentences": (0, 0, 0, 2000),
    "taught headlines": (0, 0, 0, 220),
    "taught pairs": (0, 0, 0, 300),
}


class Stage(NamedTuple):
    parents: tuple[str, ...]
    """It starts from the mean of their weights."""
    column: int
    schedule: Schedule

    @property
    def budgets(self) -> dict[str, int]:
        return {name: 1000 * row[self.column] for name, row in _BUDGETS.items() if row[self.column]}


_FOLD = Stage(("trunk",), 1, [(0, 0.05), (0.02, 0.8), (1, 0.01)])
STAGES = {
    "trunk": Stage((), 0, [(0, 0.02), (0.05, 1), (1, 0.6)]),
    "fold0": _FOLD,
    "fold1": _FOLD,
    "teacher": Stage((), 2, [(0, 0.02), (0.05, 0.85), (1, 0)]),
    "shipped": Stage(("fold0", "fold1"), 3, [(0, 0.05), (0.02, 0.75), (1, 0)]),
}
