import csv
import json
from pathlib import Path

import pytest

from tests.samples import HEADLINE, PARAGRAPHS, TEXT, page
from textforensics import analyze, pipeline

ROWS = [
    ["1", "=HYPERLINK(1)", TEXT, "-4"],
    ["2", "Empty", "", "3"],
    ["3", "Grim", "A terrible, cruel disaster.", "0"],
    *([str(number), HEADLINE, " ".join(PARAGRAPHS[number - 4 :]), "1"] for number in range(4, 8)),
]


@pytest.fixture(autouse=True)
def articles(tmp_path):
    with (tmp_path / "in.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["id", "title", "text", "score"], *ROWS])


@pytest.fixture
def interrupted(run, monkeypatch):
    """Leaves out.csv as Ctrl+C in the third row would, and gives the titles analysed after that."""
    titles, real = [], pipeline.analyze

    def watched(**request):
        titles.append(request["title"])
        if titles == [row[1] for row in ROWS[:3]]:
            raise KeyboardInterrupt
        return real(**request)

    monkeypatch.setattr(pipeline, "analyze", watched)
    result = run("analyze", "in.csv", "-o", "out.csv")
    assert result.status == 130
    assert "resume" in result.err
    titles.clear()
    return titles


def read(name):
    with Path(name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_every_row_gives_one_row_with_the_users_columns(run):
    result = run("analyze", "in.csv", "-o", "out.csv")
    rows = read("out.csv")
    assert [(row["row"], row["id"], row["text"], row["score"]) for row in rows] == [
        (number, number, text, score) for number, _, text, score in ROWS
    ]
    assert [bool(row["error"]) for row in rows] == [not text for _, _, text, _ in ROWS]
    assert float(rows[0]["analysis_score"]) == analyze(text=TEXT, title=ROWS[0][1]).credibility.score
    assert rows[0]["title"] == rows[0]["headline"] == "'=HYPERLINK(1)"
    assert float(rows[2]["polarity"]) < 0
    assert result.status == 0
    assert "1 error" in result.err
    assert "inflated" in result.err


def test_a_fault_in_one_row_does_not_stop_the_rest(run, monkeypatch):
    def faulty(**request):
        return {}["wall"] if request["title"] == "Grim" else analyze(**request)

    monkeypatch.setattr(pipeline, "analyze", faulty)
    assert run("analyze", "in.csv", "-o", "out.csv").status == 0
    rows = read("out.csv")
    assert "KeyError" in rows[2]["error"]
    assert rows[-1]["verdict"]


def test_an_article_gives_the_same_result_alone_or_among_workers(run):
    run("analyze", "in.csv", "-o", "out.jsonl", "--workers", 2)
    lines = [json.loads(line) for line in Path("out.jsonl").read_text().splitlines()]
    for line, (number, title, text, _) in zip(lines, ROWS, strict=True):
        assert (line["row"], line["columns"]["id"]) == (int(number), number)
        if text:
            alone = analyze(text=text, title=title).model_dump(mode="json")
            assert {name: line[name] for name in alone} == alone


def test_an_interrupted_run_resumes_even_after_half_a_row(run, interrupted):
    with Path("out.csv").open("a") as file:
        file.write('in.csv,3,"half a')
    assert "7 in all" in run("analyze", "in.csv", "-o", "out.csv").err
    assert interrupted == [row[1] for row in ROWS[2:]]
    run("analyze", "in.csv", "-o", "whole.csv")
    assert Path("out.csv").read_bytes() == Path("whole.csv").read_bytes()
    assert sorted(path.name for path in Path().iterdir()) == ["in.csv", "out.csv", "whole.csv"]


def test_it_does_not_resume_on_a_changed_input(run, interrupted):
    Path("in.csv").write_text("text\nSomething else\n")
    assert "changed" in run("analyze", "in.csv", "-o", "out.csv").err
    assert len(read("out.csv")) == 2


def test_nothing_is_overwritten_unasked_and_the_input_never(run):
    Path("out.csv").write_text("precious")
    assert "--overwrite" in run("analyze", "in.csv", "-o", "out.csv").err
    assert Path("out.csv").read_text() == "precious"
    assert "also an input" in run("analyze", "in.csv", "-o", "./in.csv", "--overwrite").err
    assert run("analyze", "in.csv", "-o", "out.csv", "--overwrite").status == 0
    assert "also an input" in run("analyze", ".", "-o", "in.csv", "--overwrite").err
    assert run("analyze", ".", "-o", "out.csv", "--overwrite").status == 0
    assert len(read("in.csv")) == len(read("out.csv")) == len(ROWS)


def test_a_folder_is_read_in_order_without_what_is_not_an_article(run):
    files = ["saved/b.html", "saved/b_files/advert.html", "saved/.hidden.txt", "saved/a/c.txt", "saved/d.png"]
    for name in files:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(page(), "utf-8")
    lines = run("analyze", "saved").out.splitlines()
    assert [Path(line.partition(": ")[0]) for line in lines] == [Path("saved/a/c.txt"), Path("saved/b.html")]
    assert all(HEADLINE in line for line in lines)
