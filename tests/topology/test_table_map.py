import csv
import json
import re

import pytest

from textforensics.errors import InputError
from textforensics.tables import Table
from textforensics.topology.table_map import map_table


def save(path, rows, **dialect):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


def draw(source, **options):
    page, rows = source.with_suffix(".map.html"), source.with_suffix(".map.csv")
    result = map_table(Table(source), page, rows, **options)
    contents = json.loads(re.search(r'application/json">(.*?)</script>', page.read_text("utf-8"))[1])
    return result, contents, list(csv.DictReader(rows.read_text("utf-8-sig").splitlines()))


def test_unlabelled_rows_fall_into_their_subjects(tmp_path, stories):
    source = save(tmp_path / "news.csv", [["text"], *([text] for _, text in stories)])
    result, contents, rows = draw(source)
    assert (result.mapped, result.skipped) == (90, 0)
    assert [row["row"] for row in rows] == [str(number) for number in range(1, 91)]
    assert all(contents["nodes"][int(row["node"])]["region"] == row["region"] for row in rows)
    pairs = {(row["region"], subject) for row, (subject, _) in zip(rows, stories, strict=True)}
    assert len(pairs) == result.regions >= 3


def test_bad_rows_keep_their_place_and_cells_stay_text(tmp_path, stories):
    hostile = "=1+1</script><img src=x>"
    good = [[subject, hostile, text] for subject, text in stories[:24]]
    table = [["Desk", "Region", "Body"], ["sport", "", ""], *good, ["money", "", "12 34"]]
    result, contents, rows = draw(save(tmp_path / "news.csv", table, delimiter=";"), colour="desk")
    assert (result.mapped, result.skipped) == (24, 2)
    assert [bool(row["left_out"]) for row in rows] == [True, *[False] * 24, True]
    assert [row["Desk"] for row in rows] == [cells[0] for cells in table[1:]]
    assert rows[1]["Region"] == f"'{hostile}"
    assert rows[1]["analysis_region"]
    assert contents["colourings"][0]["name"] == "Desk"
    assert contents["colourings"][-1]["categories"] == [hostile]


@pytest.mark.parametrize(
    ("header", "outputs", "colour", "message"),
    [
        ("text", ("a.html", "a.csv"), None, "needs 20 articles"),
        ("notes", ("a.html", "a.csv"), None, "no column called text"),
        ("text", ("a.html", "a.csv"), "party", "no column 'party'"),
        ("text", ("news.html", "news.csv"), None, "would overwrite"),
        ("text", ("other.html", "other.csv"), None, "not from an earlier map"),
        ("text", ("saved.html", "saved.csv"), None, "not from an earlier map"),
        ("text", ("gone/a.html", "gone/a.csv"), None, "folder that exists"),
    ],
)
def test_mistakes_are_named_and_nothing_is_written(tmp_path, stories, header, outputs, colour, message):
    source = save(tmp_path / "news.csv", [[header], [stories[0][1]]])
    for name in ("other.csv", "saved.html"):
        save(tmp_path / name, [["precious"]])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(InputError, match=message):
        map_table(Table(source), *(tmp_path / name for name in outputs), colour=colour)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
