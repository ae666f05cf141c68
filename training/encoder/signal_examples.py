"""Training examples for the signal heads."""

from collections.abc import Callable, Iterable
from pathlib import Path

from textforensics.article.cleaning import clean
from textforensics.article.sentences import split_sentences
from textforensics.encoder.evidence import evidence_for
from textforensics.encoder.heads import STANCES
from textforensics.encoder.windows import pair, tokenise
from training.corpora.duplicates import near_duplicates, shingles
from training.corpora.groups import GROUPS, REPUTABLE
from training.data import read_rows, read_signal
from training.encoder.examples import Example, tokenizer
from training.signals import datasets
from training.signals.datasets import Labelled

# Copies of each FNC-1 pair in an epoch, and its weight: one pair in sixteen contradicts.
_STANCE_BALANCE = {"supports": (1, 2.5), "discusses": (1, 1.5), "contradicts": (3, 2.0)}


def signal_examples(data: Path, allowed: Callable[[str], bool]) -> dict[str, list[Example]]:
    """The train split of each set, less the rows whose URL is not `allowed`."""
    articles, (pairs, bodies) = read_signal(data, "persuasion_ptc"), datasets.fnc(data)
    repeated = _repeated_in_groups(data, [article["text"] for article in articles] + list(bodies.values()))
    sets: dict[str, Iterable[Labelled]] = {
        "carer": datasets.carer(data),
        "goemotions": datasets.goemotions(data),
        "good_news_everyone": datasets.good_news_everyone(data),
        "affective_text": datasets.affective_text(data),
        "ptc": (
            row for item in articles if item["text"] not in repeated for row in datasets.ptc_sentences(item)
        ),
        "babe": datasets.babe(data),
        "subjectivity": datasets.subjectivity(data),
        "webis": datasets.webis(data),
        "chakraborty": datasets.chakraborty(data),
        "claims": datasets.claims(data),
    }
    examples = {}
    for name, rows in sets.items():
        kept = [row for row in rows if row.split == "train" and (row.url is None or allowed(row.url))]
        sequences = tokenise(tokenizer(), [clean(row.text) for row in kept])
        examples[name] = [Example([tokens], row.targets) for tokens, row in zip(sequences, kept, strict=True)]

    sentences = {key: split_sentences(text) for key, text in bodies.items() if text not in repeated}
    examples["stance"] = []
    for row in pairs:
        if row["split"] == "train" and row["label"] in STANCES and row["body_id"] in sentences:
            headline, (copies, weight) = clean(row["text"]), _STANCE_BALANCE[row["label"]]
            evidence = " ".join(found.cleaned for found in evidence_for(headline, sentences[row["body_id"]]))
            target = {"stance": [float(stance == row["label"]) for stance in STANCES]}
            examples["stance"] += [
                Example([pair(*tokenise(tokenizer(), [headline, evidence]))], target, weight)
            ] * copies
    return examples


def _repeated_in_groups(data: Path, texts: list[str]) -> set[str]:
    corpora = [*REPUTABLE, *(corpus for group in GROUPS.values() for corpus in group)]
    tested = [
        row["text"] for corpus in corpora for row in read_rows(data / "articles" / f"{corpus}.jsonl.xz")
    ]
    return {texts[index] for index in near_duplicates(shingles(texts), shingles(tested))[0]}
