"""The sentence-level data sets, each with a train, a tune and a test split."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from textforensics.article.cleaning import clean
from textforensics.article.sentences import split_sentences
from textforensics.encoder.heads import EMOTIONS, TECHNIQUES
from training.data import Row, read_signal

Target = list[float]


@dataclass(frozen=True)
class Labelled:
    text: str
    targets: dict[str, Target]
    split: str
    """`train`, `tune` or `test`."""
    url: str | None = None


_OFFICIAL = {"train": "train", "validation": "tune", "test": "test"}
_BABE_OUTLETS = dict.fromkeys(("Federalist", "MSNBC", "USA Today"), "test") | dict.fromkeys(
    ("Fox News", "HuffPost"), "tune"
)
_BABE_OPINION = {
    "Entirely factual": 0.0,
    "Somewhat factual but also opinionated": 0.6,
    "Expresses writer’s opinion": 1.0,
}
_EMOTION_OF = {
    label: emotion
    for emotion, labels in {
        "sadness": "sadness grief disappointment remorse guilt shame",
        "joy": "joy amusement excitement optimism pride relief positive_anticipation_including_optimism",
        "love": "love caring love_including_like",
        "anger": "anger annoyance disgust",
        "fear": "fear nervousness negative_anticipation_including_pessimism",
        "surprise": "surprise",
        "neutral": "neutral trust",
    }.items()
    for label in labels.split()
}
_SURPRISES = {"negative_surprise": ("surprise", "sadness", "fear"), "positive_surprise": ("surprise", "joy")}
_STRENGTH = {"weak": 0.45, "medium": 0.65, "high": 0.85}
_TECHNIQUE_OF = {
    "Loaded_Language": "loaded_language",
    "Name_Calling,Labeling": "name_calling",
    "Exaggeration,Minimisation": "exaggeration",
    "Doubt": "doubt",
    "Appeal_to_fear-prejudice": "fear",
    "Flag-Waving": "flag_waving",
    "Causal_Oversimplification": "oversimplification",
    "Black-and-White_Fallacy": "oversimplification",
    "Slogans": "slogan",
    "Thought-terminating_Cliches": "slogan",
    "Repetition": "slogan",
    "Appeal_to_Authority": "authority",
    "Bandwagon,Reductio_ad_hitlerum": "distraction",
    "Whataboutism,Straw_Men,Red_Herring": "distraction",
}


def seeded_split(key: str, *, tune: float, test: float = 0.0) -> str:
    draw = zlib.crc32(key.encode()) / 2**32
    return "test" if draw < test else "tune" if draw < test + tune else "train"


def _emotion(names: list[str] | tuple[str, ...], strength: float = 1.0) -> dict[str, Target]:
    shares = [strength * names.count(emotion) / len(names) for emotion in EMOTIONS]
    shares[-1] += 1 - strength
    return {"emotion": shares}


def carer(data: Path) -> Iterator[Labelled]:
    for row in read_signal(data, "emotion_carer"):
        yield Labelled(row["text"], _emotion([row["label"]]), _OFFICIAL[row["split"]])


def goemotions(data: Path) -> Iterator[Labelled]:
    for row in read_signal(data, "emotion_goemotions"):
        if all(label in _EMOTION_OF for label in row["label"]):
            names = [_EMOTION_OF[label] for label in row["label"]]
            yield Labelled(row["text"], _emotion(names), _OFFICIAL[row["split"]])


def good_news_everyone(data: Path) -> Iterator[Labelled]:
    for row in read_signal(data, "emotion_goodnewseveryone"):
        names = _SURPRISES.get(row["label"]) or [_EMOTION_OF[row["label"]]]
        yield Labelled(
            row["text"], _emotion(names, _STRENGTH.get(row["intensity"], 0.65)), "train", row["url"]
        )


def affective_text(data: Path) -> Iterator[Labelled]:
    """The trial set is trained on; a test row's target is its unscaled scores."""
    for row in read_signal(data, "emotion_affective_text"):
        scores = [row["scores"].get(emotion, 0) / 100 for emotion in EMOTIONS]
        if row["split"] == "test":
            yield Labelled(row["text"], {"emotion": scores}, "test")
        else:
            scores[-1] = 1 - max(scores)
            yield Labelled(row["text"], {"emotion": [score / sum(scores) for score in scores]}, "train")


def ptc_sentences(article: Row) -> Iterator[Labelled]:
    split = "test" if article["split"] == "validation" else seeded_split(article["id"], tune=0.12)
    for sentence in split_sentences(article["text"]):
        used = {
            _TECHNIQUE_OF[name]
            for start, end, name in article["spans"]
            if start < sentence.end and end > sentence.start
        }
        targets = {"persuasion": [float(bool(used))]}
        if used:
            targets["technique"] = [(technique in used) / len(used) for technique in TECHNIQUES]
        yield Labelled(article["text"][sentence.start : sentence.end], targets, split)


def babe(data: Path) -> Iterator[Labelled]:
    for row in read_signal(data, "bias_babe"):
        if row["label"] == "No agreement":
            continue
        targets = {"slant": [float(row["label"] == "Biased")]}
        if (opinion := _BABE_OPINION.get(row["label_opinion"])) is not None:
            targets["subjectivity"] = [opinion]
        if opinion == 0 and row["label"] != "Biased":
            targets |= _emotion(["neutral"])  # the only plain news sentences that the emotion head meets
        yield Labelled(row["text"], targets, _BABE_OUTLETS.get(row["outlet"], "train"), row["url"])


def subjectivity(data: Path) -> Iterator[Labelled]:
    splits = {"train": "train", "validation": "train", "dev_test": "tune", "test": "test"}
    for row in read_signal(data, "subjectivity_checkthat"):
        yield Labelled(row["text"], {"subjectivity": [float(row["label"] == "SUBJ")]}, splits[row["split"]])


def webis(data: Path) -> Iterator[Labelled]:
    for row in read_signal(data, "clickbait_webis17"):
        split, label = (
            seeded_split(clean(row["text"]), tune=0.08, test=0.15),
            float(row["label"] == "clickbait"),
        )
        # The mean of five judgements teaches more than the class alone.
        yield Labelled(
            row["text"],
            {"clickbait": [(label + row["truth_mean"]) / 2 if split == "train" else label]},
            split,
        )


def chakraborty(data: Path) -> Iterator[Labelled]:
    for row in read_signal(data, "clickbait_chakraborty"):
        yield Labelled(row["text"], {"clickbait": [0.85 if row["label"] == "clickbait" else 0.05]}, "train")


def claims(data: Path) -> Iterator[Labelled]:
    splits = {"train": "train", "validation": "train", "dev_test": "tune", "test": "test"}
    for row in read_signal(data, "checkworthy_checkthat24"):
        yield Labelled(row["text"], {"claim": [float(row["label"] == "check-worthy")]}, splits[row["split"]])


def fnc(data: Path) -> tuple[list[Row], dict[str, str]]:
    """FNC-1 pairs, with a tune split by body, and the bodies by id."""
    names = {"agree": "supports", "discuss": "discusses", "disagree": "contradicts", "unrelated": "unrelated"}
    pairs = read_signal(data, "stance_fnc1")
    for row in pairs:
        row["label"], row["body_id"] = names[row["label"]], str(row["body_id"])
        if row["split"] == "train":
            row["split"] = seeded_split(row["body_id"], tune=0.12)
    return pairs, {str(row["id"]): row["text"] for row in read_signal(data, "stance_fnc1_bodies")}
