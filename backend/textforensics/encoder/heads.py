"""The columns of the encoder's output, shared by training and inference."""

from itertools import accumulate

EMOTIONS = ("sadness", "joy", "love", "anger", "fear", "surprise", "neutral")
TECHNIQUES = (
    "loaded_language",
    "name_calling",
    "exaggeration",
    "doubt",
    "fear",
    "flag_waving",
    "oversimplification",
    "slogan",
    "authority",
    "distraction",
)
STANCES = ("supports", "discusses", "contradicts")

_WIDTHS = {
    "emotion": len(EMOTIONS),
    "technique": len(TECHNIQUES),
    "stance": len(STANCES),
    "persuasion": 1,
    "slant": 1,
    "subjectivity": 1,
    "clickbait": 1,
    "claim": 1,
    "unreliable": 1,
    "satire": 1,
}
COLUMNS = {
    head: slice(end - width, end)
    for (head, width), end in zip(_WIDTHS.items(), accumulate(_WIDTHS.values()), strict=True)
}
WIDTH = sum(_WIDTHS.values())
