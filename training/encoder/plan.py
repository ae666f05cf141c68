"""What each stage of training starts from, reads, and at what learning rate."""

from typing import NamedTuple

from training.encoder.fit import Schedule

# Thousands of tokens in the trunk, each fold, the joint stage, the teacher and the shipped stage.
_BUDGETS = {
    "passages": (0, 900, 600, 0, 220),
    "carer": (430, 40, 370, 0, 560),
    "goemotions": (110, 8, 30, 0, 30),
    "good_news_everyone": (0, 35, 85, 0, 45),
    "affective_text": (8, 2, 8, 0, 4),
    "ptc": (400, 55, 190, 330, 90),
    "babe": (0, 40, 170, 200, 30),
    "subjectivity": (45, 15, 50, 120, 15),
    "webis": (210, 25, 90, 170, 150),
    "chakraborty": (40, 0, 8, 0, 0),
    "claims": (380, 30, 130, 150, 200),
    "stance": (480, 50, 170, 300, 560),
    "taught sentences": (0, 0, 0, 0, 900),
    "taught headlines": (0, 0, 0, 0, 90),
    "taught pairs": (0, 0, 0, 0, 130),
}


class Stage(NamedTuple):
    parents: tuple[str, ...]
    """It starts from the mean of their weights."""
    column: int
    schedule: Schedule

    @property
    def budgets(self) -> dict[str, int]:
        return {name: 1000 * row[self.column] for name, row in _BUDGETS.items() if row[self.column]}


_FOLD = Stage(("trunk",), 1, [(0, 0.05), (0.03, 0.9), (0.5, 0.7), (1, 0.02)])
STAGES = {
    "trunk": Stage((), 0, [(0, 0.02), (0.05, 1), (1, 0.7)]),
    "fold0": _FOLD,
    "fold1": _FOLD,
    "joint": Stage(("fold0", "fold1"), 2, [(0, 0.05), (0.03, 0.6), (1, 0)]),
    "teacher": Stage((), 3, [(0, 0.02), (0.05, 1), (1, 0)]),
    "shipped": Stage(("joint",), 4, [(0, 0.05), (0.03, 0.8), (1, 0)]),
}
