"""Subjectivity: the share of opinion against reporting."""

from typing import Literal

from textforensics.encoder import Reading
from textforensics.schema.signals import Subjectivity
from textforensics.signals import fitted
from textforensics.signals.findings import finding, share, strongest

_MIXED, _OPINION, _MOST_SENTENCES = 0.2, 0.45, 3
_READS_AS = {"reporting": "reporting", "mixed": "a mix of reporting and comment", "opinion": "comment"}


def subjectivity(reading: Reading) -> Subjectivity:
    scores, threshold = reading.chance("subjectivity"), fitted.threshold("subjectivity")
    part = share(reading, scores >= threshold)
    label: Literal["reporting", "mixed", "opinion"]
    label = "opinion" if part >= _OPINION else "mixed" if part >= _MIXED else "reporting"
    return Subjectivity(
        share=part,
        label=label,
        description=f"It reads as {_READS_AS[label]}: {part:.0%} of the text is opinion.",
        sentences=[
            finding(reading, index, "Opinion", "This gives a view rather than a report.", scores[index])
            for index in strongest(reading, scores, threshold, _MOST_SENTENCES)
        ],
    )
