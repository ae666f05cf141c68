"""The article corpora as records that know which models may train on them."""

import json
import re
import zlib
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from textforensics.article.model import Article
from training.corpora import groups
from training.corpora.duplicates import near_duplicates, shingles
from training.corpora.outlets import lean_rows, mbfc_rows, outlet_of, sides
from training.data import Row, read_rows

SIDES_CORPUS = "lean_allsides"
_MOST_AN_OUTLET, _MOST_UNATTRIBUTED, _MOST_AN_OUTLET_FOR_SIDES = 300, 800, 40
_MOST_SURPLUS = 600
_LONGEST_TEXT = 20_000
_FACT_CHECK_ADDRESS = re.compile(r"fact-?check")
_GROUP_OF = {corpus: group for group, corpora in groups.GROUPS.items() for corpus in corpora}
_GROUP_OF |= dict.fromkeys(groups.REPUTABLE, "reputable")

# What a model leaves out: for an encoder a fold (None if it ships), for an n-gram model a part or SHIPPED.
Holdout = int | str | None


@dataclass
class Record:
    id: str
    title: str
    text: str
    label: str
    label_basis: str
    corpus: str
    group: str | None
    publisher: str | None
    domain: str | None
    url: str | None
    topic: str | None
    side: str | None
    half: str
    """Choices are made on the `design` half; the `final` half is scored for the tables."""
    fold: int | None = None
    """The fold whose models score it, if any."""
    barred: list[Holdout] = field(default_factory=list)

    @property
    def part(self) -> str | None:
        """The part of its fold that the n-gram model leaves out to score it."""
        group = groups.LEAVES_WITH.get(self.corpus, self.group)
        if self.fold is None or not figure_of(self):
            return None
        third = (draw(self.publisher or self.corpus) >> 12) % groups.REST_PARTS
        return group if group in groups.GROUPS else f"rest{self.fold}{third}"

    def is_left_out_by(self, holdout: Holdout) -> bool:
        if isinstance(holdout, str):
            return holdout == self.part
        return self.group == "reputable" or (holdout is not None and holdout == self.fold)

    def trains(self, holdout: Holdout) -> bool:
        return holdout not in self.barred

    def article(self) -> Article:
        return Article(self.title, self.text)


def draw(key: str) -> int:
    """A fixed pseudo-random number for seeded choices."""
    return zlib.crc32(key.encode()[::-1])


def capped(
    records: Iterable[Record], key: Callable[[Record], Hashable], most: Callable[[Record], int]
) -> list[Record]:
    """A seeded sample with at most `most` records for each key."""
    seen: Counter[Hashable] = Counter()
    kept = []
    for record in sorted(records, key=lambda record: draw("sample" + record.id)):
        seen[key(record)] += 1
        if seen[key(record)] <= most(record):
            kept.append(record)
    return kept


def load_articles(data: Path, work: Path) -> list[Record]:
    cache = work / "articles.json"
    if not cache.exists():
        work.mkdir(parents=True, exist_ok=True)
        cache.write_text(json.dumps([asdict(record) for record in _build(data)]))
    return [Record(**fields) for fields in json.loads(cache.read_text())]


def side_records(data: Path) -> list[Record]:
    """AllSides' articles, each with its own side rather than its outlet's. The label means nothing here."""
    unrated = {"label": "reliable", "label_basis": "publisher"}
    return [
        replace(
            _record(row | unrated | {"id": f"{SIDES_CORPUS}:{row['id']}"}, SIDES_CORPUS, {}), side=row["side"]
        )
        for row in lean_rows(data)
    ]


def barred_outlets(records: Iterable[Record], holdout: Holdout) -> set[str]:
    return {record.publisher for record in records if record.is_left_out_by(holdout) and record.publisher}


def figure_of(record: Record) -> str | None:
    """The figure that a left-out row counts toward."""
    if record.label == "satire":
        return None if record.corpus in ("satire_2021", "nela_gt") else "satire"
    if record.label == "reliable" and not record.group and _checks_facts(record):
        return "fact_checks"
    if record.corpus in (SIDES_CORPUS, "allsides") and record.label == "reliable":
        return record.side
    if record.label_basis == "synthetic":
        return "model_written"
    return "opinion" if record.corpus == "local_opinion" else record.group


def _checks_facts(record: Record) -> bool:
    return record.publisher in groups.FACT_CHECKERS or bool(_FACT_CHECK_ADDRESS.search(record.url or ""))


def _build(data: Path) -> list[Record]:
    side_of = sides(data)
    records = [
        _record(row, path.name.partition(".")[0], side_of)
        for path in sorted((data / "articles").glob("*.jsonl.xz"))
        for row in read_rows(path)
    ]
    records += _high_credibility(data, side_of)
    kept = capped(records, lambda record: (record.corpus, record.publisher, record.label), _cap)
    records = kept + _surplus(records, {record.id for record in kept})
    _assign_folds(records)
    marks = shingles([record.text for record in records])
    twins = list(zip(*near_duplicates(marks, marks), strict=True))
    for holdout in (None, *groups.FOLDS, *groups.FOLD_OF_PART, groups.SHIPPED):
        outlets = barred_outlets(records, holdout)
        tested = [record.is_left_out_by(holdout) or record.group == "reputable" for record in records]
        repeats = {first for first, second in twins if tested[second]}
        for index, record in enumerate(records):
            group = groups.LEAVES_WITH.get(record.corpus)
            leaves = group and holdout in (group, groups.FOLD_OF_GROUP[group])
            if (
                tested[index]
                or leaves
                or index in repeats
                or record.publisher in outlets
                or record.corpus == SIDES_CORPUS
            ):
                record.barred.append(holdout)
    return records


def _record(row: Row, corpus: str, side_of: dict[str, str]) -> Record:
    text, outlet = row["text"][:_LONGEST_TEXT], outlet_of(row["domain"])
    if (
        corpus == "isot_sample"
    ):  # its fake rows lost their quotation marks and dashes, so the real ones must too
        text = re.sub(r"[“”\"]", "", text)
    pair = re.sub(r"fake|legit", "", row["id"]) if corpus == "celebrity" else row["id"]
    return Record(
        **{name: row[name] for name in ("id", "label", "label_basis", "domain", "url", "topic")},
        title=row["title"] or "",
        text=text,
        corpus=corpus,
        group=_GROUP_OF.get(corpus),
        publisher=outlet,
        side=side_of.get(outlet or ""),
        half="design" if draw("half" + pair) >> 8 & 1 else "final",
    )


def _cap(record: Record) -> int:
    if record.corpus == SIDES_CORPUS:
        return _MOST_AN_OUTLET_FOR_SIDES
    return _MOST_AN_OUTLET if record.publisher and record.corpus != "isot_sample" else _MOST_UNATTRIBUTED


def _surplus(records: list[Record], kept: set[str]) -> list[Record]:
    """Reputable news beyond the scored sample: soft news to learn from, and fact-checks to score."""
    rest = [
        replace(record, group=None)
        for record in records
        if record.group == "reputable" and record.id not in kept
    ]
    return capped(rest, lambda record: (record.publisher, _checks_facts(record)), lambda _: _MOST_SURPLUS)


def _high_credibility(data: Path, side_of: dict[str, str]) -> list[Record]:
    """Articles of every side from outlets that Media Bias/Fact Check rates high, for evaluation only."""
    high = {row["domain"] for row in mbfc_rows(data) if row["credibility"].startswith("high")}
    return [
        replace(record, side=side_of.get(record.publisher or ""))
        for record in side_records(data)
        if (record.domain or "").removeprefix("www.") in high
    ]


def _assign_folds(records: list[Record]) -> None:
    """A group's rows go to its fold. Other rows follow their outlet, where a fold leaves it out anyway."""
    fold_of_outlet = {
        record.publisher: groups.FOLD_OF_GROUP[record.group]
        for record in sorted(records, key=lambda record: draw(record.id))
        if record.group in groups.FOLD_OF_GROUP and record.publisher
    }
    fold_of_outlet = groups.FOLD_OF_OUTLET | fold_of_outlet | groups.FOLD_OF_REPUTABLE_OUTLET
    for record in records:
        if record.group in groups.FOLD_OF_GROUP:
            record.fold = groups.FOLD_OF_GROUP[record.group]
        elif record.corpus == "llm_fake":
            record.fold = groups.FOLD_OF_GROUP[groups.LEAVES_WITH[record.corpus]]
        elif record.corpus in groups.LEAVES_WITH:
            continue
        elif record.publisher in fold_of_outlet:
            record.fold = fold_of_outlet[record.publisher]
        elif (
            record.publisher
            and (record.side or record.corpus == "satire_vs_news_2018")
            and record.label != "unreliable"
        ):
            record.fold = draw(record.publisher) >> 8 & 1
        else:
            record.fold = groups.FOLD_OF_CORPUS.get(record.corpus)
