"""The table of figures for the verdict."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

from textforensics.credibility.obstacles import obstacle_in
from textforensics.credibility.with_publisher import judge, standing
from textforensics.credibility.wording import Wording, WordingModel
from textforensics.encoder.reading import sigmoid
from textforensics.publisher import rate
from textforensics.schema.publisher import Publisher
from training.corpora.articles import Record, figure_of
from training.corpora.groups import GROUPS
from training.corpora.outlets import mbfc_rows, outlet_of
from training.credibility.measures import calibration_error, group_aucs, in_group, is_unreliable, share
from training.data import Row

_ALARMS = ("likely_misinformation", "satire")
_FOREIGN = (".au", ".ca", ".ph", ".in", ".ie", ".nz", "rappler.com", "aljazeera.com", "dw.com", "scmp.com")
_FEWEST_FOR_AN_OUTLET = 20


@dataclass
class Scored:
    """Left-out records, each with the model that scored it."""

    records: list[Record]
    models: list[WordingModel]
    wordings: list[Wording]

    @cached_property
    def kinds(self) -> np.ndarray:
        return np.array([figure_of(record) for record in self.records])

    @cached_property
    def logits(self) -> np.ndarray:
        return np.array([wording.logit for wording in self.wordings])

    def verdicts(self, publisher_of: Callable[[Record], Publisher | None] = lambda _: None) -> np.ndarray:
        return np.array(
            [
                "not_assessed"
                if obstacle_in(record.article())
                else judge(model, wording, publisher_of(record)).verdict
                for record, model, wording in zip(self.records, self.models, self.wordings, strict=True)
            ]
        )


def rates(records: Sequence[Record], verdicts: np.ndarray) -> Row:
    kinds, alarmed = np.array([figure_of(record) for record in records]), np.isin(verdicts, _ALARMS)
    unreliable = [in_group(records, group) & is_unreliable(records) for group in GROUPS]
    return {
        "false_alarms": {
            kind: share(alarmed[kinds == kind])
            for kind in ("reputable", "left", "centre", "right", "opinion", "fact_checks")
        },
        "reputable_called_valid": share(verdicts[kinds == "reputable"] == "likely_valid"),
        "unreliable_called": {
            verdict: np.mean([(verdicts[rows] == verdict).mean() for rows in unreliable])
            for verdict in ("likely_misinformation", "likely_valid", "satire")
        },
        "model_written_called_valid": share(verdicts[kinds == "model_written"] == "likely_valid"),
    }


def text_figures(scored: Scored, data: Path) -> Row:
    records, verdicts = scored.records, scored.verdicts()
    alarmed = np.isin(verdicts, _ALARMS)
    # ISOT lost its punctuation; satire is judged against intact news only.
    intact = np.isin(scored.kinds, ["satire", "reputable", *GROUPS.keys() - {"isot"}])
    is_satire, called_satire = scored.kinds[intact] == "satire", verdicts[intact] == "satire"
    sound = np.array([record.label == "reliable" and record.label_basis == "publisher" for record in records])
    outlets = np.array([record.publisher or "" for record in records])
    named = [
        outlet
        for outlet in sorted(set(outlets) - {""})
        if (sound & (outlets == outlet)).sum() >= _FEWEST_FOR_AN_OUTLET
    ]
    return rates(records, verdicts) | {
        "auc": group_aucs(records, scored.logits),
        "calibration_error": calibration_error(records, sigmoid(scored.logits)),
        "satire": {
            "f1": f1_score(is_satire, called_satire),
            "recall": called_satire[is_satire].mean(),
            "satire_rows": int(is_satire.sum()),
            "news_rows": int((~is_satire).sum()),
        },
        "false_alarms_by_outlet": {outlet: share(alarmed[sound & (outlets == outlet)]) for outlet in named},
        "false_alarms_small_outlets": share(alarmed[sound & np.isin(outlets, _small_outlets(data))]),
        "false_alarms_outside_us_uk": share(
            alarmed[sound & [(record.domain or "").endswith(_FOREIGN) for record in records]]
        ),
    }


def publisher_figures(scored: Scored, withheld: Mapping[str, Publisher | None]) -> Row:
    records, truth = scored.records, is_unreliable(scored.records)
    rated = np.array(
        [
            bool(record.url) and record.label_basis == "article" and record.label != "satire"
            for record in records
        ]
    )
    reputable = scored.kinds == "reputable"
    ways: dict[str, Callable[[Record], Publisher | None]] = {
        "as_shipped": lambda record: rate(record.url or record.domain or "", on_article=True),
        "own_ratings_withheld": lambda record: withheld.get(record.domain or ""),
    }
    figures = {}
    for name, publisher_of in ways.items():
        verdicts = scored.verdicts(publisher_of)
        flagged = verdicts == "likely_misinformation"
        listed = np.array([standing(publisher_of(record))[0] == "unreliable" for record in records])
        figures[name] = {
            "reputable_false_alarms": share(np.isin(verdicts[reputable], _ALARMS)),
            "reputable_called_valid": share(verdicts[reputable] == "likely_valid"),
            "article_rated_unreliable_flagged": share(flagged[rated & truth]),
            "article_rated_reliable_flagged": share(flagged[rated & ~truth]),
            "publisher_only_unreliable_flagged": share(listed[rated & truth]),
            "publisher_only_reliable_flagged": share(listed[rated & ~truth]),
        }
    return figures


def _small_outlets(data: Path) -> list[str]:
    rows = mbfc_rows(data)
    large = {outlet_of(row["domain"]) for row in rows if row["traffic"].startswith("high")}
    return sorted({outlet_of(row["domain"]) or "" for row in rows if row["traffic"]} - large - {""})
