"""Persuasion: sentences that use a propaganda technique or slanted wording."""

import numpy as np

from textforensics.encoder import Reading
from textforensics.encoder.heads import TECHNIQUES
from textforensics.schema.signals import Persuasion
from textforensics.signals import fitted
from textforensics.signals.findings import finding, share, strongest

# The thresholds that count sentences best would highlight too many doubtful ones.
_CLEAR, _MOST_PASSAGES = 0.4, 8
_EXPLANATIONS = {
    "loaded_language": ("Loaded language", "Emotive words push you to feel rather than to weigh."),
    "name_calling": ("Name-calling", "A label makes someone hated or admired without an argument."),
    "exaggeration": ("Exaggeration", "Something is made to seem larger, or smaller, than it is."),
    "doubt": ("Casting doubt", "Someone's credibility is questioned instead of their point."),
    "fear": ("Appeal to fear", "Alarm or prejudice is used to win your support."),
    "flag_waving": ("Flag-waving", "Loyalty to a nation or group stands in for a reason."),
    "oversimplification": (
        "Oversimplification",
        "One cause, or two choices, are offered where there are many.",
    ),
    "slogan": ("Slogan or repetition", "A stock or repeated phrase takes the place of an argument."),
    "authority": ("Appeal to authority", "A claim rests on who said it, not on evidence."),
    "distraction": ("Distraction", "Attention is turned to something other than the point."),
}
_SLANT = ("Slanted wording", "The choice of words takes a side.")


def uses_technique(reading: Reading) -> np.ndarray:
    return reading.chance("persuasion") >= fitted.threshold("persuasion")


def is_slanted(reading: Reading) -> np.ndarray:
    return reading.chance("slant") >= fitted.threshold("slant")


def persuasion(reading: Reading) -> Persuasion:
    technique = uses_technique(reading)
    flagged = technique | is_slanted(reading)
    scores = (reading.chance("persuasion") + reading.chance("slant")) / 2
    names = reading.head("technique").argmax(axis=1)
    passages = [
        finding(
            reading,
            index,
            *(_EXPLANATIONS[TECHNIQUES[names[index]]] if technique[index] else _SLANT),
            scores[index],
        )
        for index in sorted(strongest(reading, scores * flagged, _CLEAR, _MOST_PASSAGES))
    ]
    part = share(reading, flagged)
    return Persuasion(
        share=part,
        description=f"About {part:.0%} of the text uses persuasive or slanted wording."
        if passages
        else "No persuasion techniques stand out.",
        passages=passages,
    )
