import csv
import gzip
import tracemalloc

import pytest

from textforensics import InputError
from textforensics.tables import Table, csv_line

EXPECTED = [(1, "A", 'One, "two".'), (2, "B", "Three\nfour")]
BODY = 'A,"One, ""two""."\nB,"Three\nfour"\n'
CLEAN = f"title,text\n{BODY}"


def table(tmp_path, contents, name="articles.csv", **options):
    path = tmp_path / name
    path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return Table(path, **options)


def rows(source):
    return [(row.number, row.get(source.column("title")), row.get(source.column("text"))) for row in source]


@pytest.mark.parametrize(
    "contents",
    [
        CLEAN,
        f"\ufeff{CLEAN}",
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        f" Headline , Article Text\n{BODY}",
        f"My articles\nTitle,March export\n\n{CLEAN}",
        f"{CLEAN}\n,\n   \n",
        'sep=;\ntitle;text;\nA;"One, ""two"".";\n;;\nB;"Three\nfour";\n',
        'text\ttitle\nOne, "two".\tA\n"Three\nfour"\tB',
    ],
)
def test_csv_as_people_save_it(tmp_path, contents):
    assert rows(table(tmp_path, contents)) == EXPECTED


def test_compressed_json_lines(tmp_path):
    lines = '{"Title": "A", "body": "One, \\"two\\"."}\n\n{"Title": "B", "body": ["Three", "four"], "x": 1}\n'
    source = table(tmp_path, gzip.compress(lines.encode()), "articles.JSONL.gz")
    assert (rows(source), source.columns) == (EXPECTED, ["Title", "body", "x"])


@pytest.mark.parametrize(("name", "row"), [("a.csv", "{}"), ("a.jsonl", '{{"text": "{}"}}')])
def test_rows_are_streamed(tmp_path, name, row):
    path = tmp_path / name
    path.write_text("\n".join(map(row.format, ["text", *["word " * 2000] * 1000])))
    tracemalloc.start()
    try:
        assert sum(1 for _ in Table(path)) >= 1000
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 4
    finally:
        tracemalloc.stop()


def test_one_column_needs_no_quotes(tmp_path):
    assert rows(table(tmp_path, "text\nOne, two, three\n")) == [(1, "", "One, two, three")]


@pytest.mark.parametrize(
    ("name", "contents", "cause"),
    [
        ("a.csv", 'title,text\nA,"never closed\nB,"Fine"\n', "quotation mark"),
        ("a.csv", "title,text\nA,one,two\nB,Fine\n", "3 cells"),
        ("a.jsonl", '{"text": \n{"title": "B", "text": "Fine"}\n', "not valid JSON"),
        ("a.jsonl", '[1]\n{"title": "B", "text": "Fine"}\n', "not a JSON object"),
    ],
)
def test_a_bad_row_spoils_only_itself(tmp_path, name, contents, cause):
    source = table(tmp_path, contents, name)
    bad, good = source
    assert cause in bad.error
    assert (good.error, rows(source)[1]) == (None, (2, "B", "Fine"))


def test_two_text_columns_need_a_choice(tmp_path):
    with pytest.raises(InputError, match=r"'body' or 'content'.*--text-column"):
        table(tmp_path, "body,content\na,b\n").column("text")
    assert rows(table(tmp_path, "body,content\na,b\n", text_column="Content")) == [(1, "", "b")]


def test_another_encoding_is_named_not_guessed(tmp_path):
    contents = "text\nCafé\n".encode("cp1252")
    with pytest.raises(InputError, match="--encoding"):
        table(tmp_path, contents)
    assert rows(table(tmp_path, contents, encoding="cp1252")) == [(1, "", "Café")]


@pytest.mark.parametrize("contents", ["", "title,text\n"])
def test_a_file_without_rows_says_so(tmp_path, contents):
    with pytest.raises(InputError, match="no rows"):
        table(tmp_path, contents)


def test_a_json_array_is_not_taken_for_json_lines(tmp_path):
    with pytest.raises(InputError, match="one object a line"):
        table(tmp_path, '[\n  {\n    "text": "a"\n  }\n]', "articles.jsonl")


def test_text_cannot_become_a_formula_and_numbers_stay_numbers():
    formulas, numbers = ["=1+1", " @SUM(A1)", "-2+3", "+cmd", "\tx"], [-3, -0.5, "-1.5e3", "-12,5", "+7"]
    [cells] = csv.reader([csv_line([*formulas, *numbers, None])])
    assert cells == [*(f"'{text}" for text in formulas), *map(str, numbers), ""]
