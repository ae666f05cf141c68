import pytest

from textforensics import InputError
from textforensics.tables import Table
from training.baseline import report

ROWS = [(f"Day {day}", "The council voted on the budget", "REAL") for day in range(10)]
ROWS += [(f"Day {day}", "Lizards are secretly ruling us", "fake") for day in range(10)]


def saved(path, rows, header=("title", "text", "label"), separator=","):
    path.write_text("\n".join(separator.join(row) for row in [header, *rows]))
    return Table(path)


def test_a_csv_scores_the_same_however_it_was_saved(tmp_path):
    clean = report(saved(tmp_path / "a.csv", ROWS))
    assert "20 rows used" in clean
    assert "1.0000" in clean
    assert report(saved(tmp_path / "b.csv", [("",), *ROWS], ("Title", "TEXT", "Label"), ";")) == clean


def test_a_missing_column_or_class_is_named(tmp_path):
    with pytest.raises(InputError, match="label column"):
        report(saved(tmp_path / "a.csv", ROWS, ("title", "text", "year")))
    with pytest.raises(InputError, match="'real': 10"):
        report(saved(tmp_path / "b.csv", ROWS[:10]))
