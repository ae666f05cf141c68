"""Fits every signal's thresholds and probes on the shipped encoder, and scores them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from textforensics import store
from textforensics.encoder import Reading
from textforensics.signals import emotion, fitted, persuasion
from textforensics.signals.lean import FILE as LEAN_FILE
from training.corpora.articles import Record, load_articles
from training.data import write_results
from training.encoder.readings import read_sample
from training.signals import lean, sentence_tasks, stance, summary, tone_scale

# The share of reputable news that stays below each threshold.
_PLAIN, _UNREMARKABLE = 0.8, 0.96


def fit_signals(data: Path, work: Path) -> None:
    records = load_articles(data, work)
    readings = read_sample(records, work, "shipped")
    reputable = _reputable(records, readings, "design")
    tone_scale.fit_tone(records)
    arrays = {
        **sentence_tasks.fit(data),
        **stance.fit(data, work, reputable),
        **lean.fit(data, work, records, readings),
        **summary.fit(data, work),
    }
    _write(arrays)  # what is notable depends on the thresholds above
    charge = [1 - emotion.mix(reading)[-1] for reading in reputable]
    baited = [reading.headline.chance("clickbait")[0] for reading in reputable if reading.headline]
    notable = {
        "emotional": np.quantile(charge, _PLAIN),
        "notable_emotion": np.quantile(charge, _UNREMARKABLE),
        "notable_persuasion": np.quantile(
            [persuasion.persuasion(reading).share for reading in reputable], _UNREMARKABLE
        ),
        "notable_clickbait": max(np.quantile(baited, 0.9), fitted.threshold("clickbait")),
    }
    _write(arrays | notable)


def evaluate_signals(data: Path, work: Path) -> None:
    records = load_articles(data, work)
    reputable = _reputable(records, read_sample(records, work, "shipped"), "final")
    write_results(
        "signals",
        sentence_tasks.evaluate(data)
        | {
            "stance": stance.evaluate(data, work, reputable),
            "lean": lean.evaluate(data, work),
            "summary": summary.evaluate(data, work),
            "tone": tone_scale.evaluate(data, records),
        },
    )


def _reputable(records: Sequence[Record], readings: dict[str, Reading], half: str) -> list[Reading]:
    chosen = (record.id for record in records if record.group == "reputable" and record.half == half)
    return [readings[key] for key in chosen if key in readings]


def _write(arrays: dict[str, object]) -> None:
    store.write_arrays(fitted.FILE, arrays, fitted_on=[store.ENCODER_FILE, LEAN_FILE])
    fitted.load.cache_clear()
