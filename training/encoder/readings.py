"""Each encoder's readings of a fixed sample of the articles, computed once and kept in the work folder."""

import shelve
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from tqdm import tqdm

from textforensics import store
from textforensics.article.model import Article
from textforensics.encoder import VOCABULARY_FILE, Reading
from textforensics.encoder.runtime import Encoder
from training.corpora.articles import Record, capped, figure_of
from training.corpora.groups import FOLD_OF_STAGE, GROUPS


def stage_encoder(work: Path, stage: str) -> Encoder:
    return Encoder((work / f"{stage}.onnx").read_bytes(), store.read(VOCABULARY_FILE).decode(), threads=1)


def read_all(
    work: Path, stage: str, articles: Mapping[str, Article], name: str = "articles"
) -> dict[str, Reading]:
    """Reads only those that are not stored yet, so that an interrupted run goes on where it stopped."""
    encoder = stage_encoder(work, stage)
    with shelve.open(work / f"readings-{stage}-{name}") as stored:
        for key in tqdm(
            [key for key in articles if key not in stored], desc=f"{stage} reads {name}", mininterval=10
        ):
            stored[key] = encoder.read(articles[key])
        return {key: stored[key] for key in articles}


def read_sample(records: Sequence[Record], work: Path, stage: str) -> dict[str, Reading]:
    return read_all(
        work, stage, {record.id: record.article() for record in sample(records, FOLD_OF_STAGE[stage])}
    )


def load_readings(work: Path, stage: str) -> dict[str, Reading]:
    with shelve.open(work / f"readings-{stage}-articles", flag="r") as stored:
        return dict(stored)


def sample(records: Sequence[Record], fold: int | None) -> list[Record]:
    """Left-out rows to score, reputable rows that anchor the scale, and training rows for the map."""
    reputable = [record for record in records if record.group == "reputable"]
    anchors = capped((record for record in reputable if record.half == "design"), _outlet, lambda _: 60)
    final = (record for record in reputable if record.half == "final" and fold in (None, record.fold))
    left_out = (
        record
        for record in records
        if fold is not None and record.fold == fold and record.group != "reputable"
    )
    tested = capped(
        _by_outlet(filter(figure_of, left_out), 130), lambda record: (figure_of(record), record.label), _quota
    )
    trained = _by_outlet(
        (record for record in records if record.trains(fold) and record.corpus != "satire_2021"), 25
    )
    size = 2 if fold is None else 1
    mapped = capped(
        trained, lambda record: record.label, lambda record: size * (70 if record.label == "satire" else 480)
    )
    return [*anchors, *tested, *capped(final, _outlet, lambda _: 130), *mapped]


def _outlet(record: Record) -> str | None:
    return record.publisher


def _by_outlet(records: Iterable[Record], most: int) -> list[Record]:
    return capped(
        records,
        lambda record: (record.corpus, record.publisher, record.label),
        lambda record: most if record.publisher and record.corpus != "isot_sample" else 4 * most,
    )


def _quota(record: Record) -> int:
    name = figure_of(record)
    return 250 if name in GROUPS else 170 if name == "satire" else 100
