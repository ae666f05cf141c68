"""The folds keep what is tested out of what is trained on."""

import json
import lzma
import random

import pytest

from training.corpora.articles import load_articles
from training.corpora.groups import SHIPPED
from training.corpora.outlets import outlet_of


def story(seed):
    chance = random.Random(seed)
    return " ".join(f"w{chance.randrange(5000)}" for _ in range(200))


def save(path, lines):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(lzma.compress("\n".join(lines).encode()))


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    corpora = {
        "recovery": [("tested", "edition.gazette.com", story(1))],
        "realtimeqa_news": [("reputable", "cnn.com", story(2))],
        "small_scrapes": [
            ("same outlet", "www.gazette.co.uk", story(3)),
            ("twin", "herald.com", f"By the staff. {story(1)}"),
            ("reputable outlet", "money.cnn.com", story(4)),
            ("unrelated", "herald.com", story(5)),
        ],
    }
    blank = {"title": "", "label": "reliable", "label_basis": "publisher", "url": None, "topic": None}
    for corpus, rows in corpora.items():
        lines = [
            json.dumps(blank | {"id": key, "domain": domain, "text": text}) for key, domain, text in rows
        ]
        save(data / "articles" / f"{corpus}.jsonl.xz", lines)
    save(data / "signals" / "lean_allsides.jsonl.xz", [])
    save(data / "graphs" / "ratings" / "mbfc_2026.csv.xz", ["domain,credibility"])
    return load_articles(data, data / "work")


@pytest.mark.parametrize(
    ("holdout", "trained"),
    [
        (1, {"unrelated"}),
        (None, {"tested", "same outlet", "twin", "unrelated"}),
        ("covid", {"reputable outlet", "unrelated"}),
        (SHIPPED, {"tested", "same outlet", "twin", "reputable outlet", "unrelated"}),
    ],
)
def test_a_model_leaves_out_its_group_with_its_outlets_and_twins(records, holdout, trained):
    assert {record.id for record in records if record.trains(holdout)} == trained


def test_a_reputable_article_is_scored_by_n_grams_that_never_saw_its_outlet(records):
    [part] = {record.part for record in records if record.id == "reputable"}
    assert not any(record.trains(part) for record in records if record.publisher == "cnn")


def test_outlets_match_across_aliases():
    assert outlet_of("https://www.huffingtonpost.co.uk/a") == outlet_of("huffpost.com")
    assert outlet_of("ann.blogspot.com") != outlet_of("bob.blogspot.com")
