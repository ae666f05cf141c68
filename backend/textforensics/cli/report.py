"""An Analysis for the terminal. All of it goes through `_line`, so that a page's words stay words."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from textforensics.cli.jobs import Origin, Outcome
from textforensics.schema import Analysis
from textforensics.schema.common import Finding, Span
from textforensics.schema.publisher import Publisher

_EXAMPLES = 3
_QUOTE_LENGTH = 200
_VERDICT_STYLES = {"likely_misinformation": "bold red", "satire": "bold magenta"}
_DIRECTIONS = {"raises": "▲", "lowers": "▼", "neutral": "•"}
# Escape sequences, and the marks that reorder the rest of a line.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

Section = tuple[str, list[Text]]


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def print_analysis(analysis: Analysis, source: str) -> None:
    article = analysis.article
    facts = f"{source} · {article.word_count:,} words · {article.language}"
    facts += " · a very long text, sampled evenly" * article.sampled
    console = Console()
    console.print(_line(article.title or "No headline", "bold"), _line(facts, "dim"), "", sep="\n")
    _print_sections(
        [*_credibility(analysis), *_signals(analysis), ("Models", [_line(analysis.model_version, "dim")])]
    )


def print_publisher(publisher: Publisher) -> None:
    _print_sections([_publisher(publisher)])


def print_line(origin: Origin, outcome: Outcome) -> None:
    if isinstance(outcome, Analysis):
        verdict, article = outcome.credibility, outcome.article
        score = "" if verdict.score is None else f" ({verdict.score:.2f})"
        result = _line(f"{verdict.label}{score}", _VERDICT_STYLES.get(verdict.verdict, "bold"))
        result += _line(f"  {_shortened(article.title or article.text, 70)}")
    else:
        result = _line(f"Error: {outcome}", "yellow")
    Console().print(_line(f"{origin}: ", "dim") + result, soft_wrap=True)


def _print_sections(sections: list[Section]) -> None:
    table = Table.grid(padding=(0, 2, 1, 0), collapse_padding=False)
    table.add_column(style="bold", no_wrap=True)
    table.add_column(overflow="fold")
    for name, lines in sections:
        table.add_row(name, Text("\n").join(lines))
    Console().print(table, "")


def _credibility(analysis: Analysis) -> Iterator[Section]:
    verdict = analysis.credibility
    lines = [_line(verdict.label, _VERDICT_STYLES.get(verdict.verdict, "bold")), _line(verdict.description)]
    if verdict.score is not None and verdict.text_score is not None:
        lines.append(
            _line(f"Misinformation score {verdict.score:.2f}; from the text alone {verdict.text_score:.2f}")
        )
    yield "Verdict", [*lines, _line(verdict.caveat, "dim")]
    for index, reason in enumerate(verdict.reasons):
        because = _line(f"{_DIRECTIONS[reason.direction]} {reason.text}")
        yield "" if index else "Why", [because, *_quotes(analysis, reason.spans[:1])]
    if verdict.passages:
        yield "Passages", _quotes(analysis, verdict.passages)
    if analysis.publisher:
        yield _publisher(analysis.publisher)


def _publisher(publisher: Publisher) -> Section:
    lines = [_line(f"{publisher.domain}: {publisher.label}", "bold"), _line(publisher.description)]
    if publisher.list_dates:
        lines.append(_note("Lists", [f"{name} ({date})" for name, date in publisher.list_dates.items()]))
    if publisher.community and publisher.community.peers:
        lines.append(
            _note("Shares readers with", [f"{p.domain} ({p.rating})" for p in publisher.community.peers])
        )
    return "Publisher", lines


def _signals(analysis: Analysis) -> Iterator[Section]:
    if summary := analysis.summary:
        yield "Summary", [_line(summary.text)]
    if tone := analysis.tone:
        words = Counter(analysis.article.text[word.start : word.end].lower() for word in tone.words)
        loaded = [_note("Loaded words", [word for word, _ in words.most_common(10)])] if words else []
        yield (
            "Tone",
            [_label(tone.label, f" (AFINN total {tone.polarity:+g})"), _line(tone.description), *loaded],
        )
    if emotion := analysis.emotion:
        lines = [_label(emotion.label), _line(emotion.description), _shares(emotion.scores)]
        yield "Emotion", lines + _quotes(analysis, emotion.sentences, labelled=True)
    if persuasion := analysis.persuasion:
        yield (
            "Persuasion",
            [_line(persuasion.description), *_quotes(analysis, persuasion.passages, labelled=True)],
        )
    if opinion := analysis.subjectivity:
        yield (
            "Opinion",
            [_label(opinion.label), _line(opinion.description), *_quotes(analysis, opinion.sentences)],
        )
    if clickbait := analysis.clickbait:
        yield "Clickbait", [_line(f"{clickbait.description} (score {clickbait.score:.2f})")]
    if stance := analysis.stance:
        yield (
            "Headline",
            [_label(stance.label), _line(stance.description), *_quotes(analysis, stance.evidence)],
        )
    if lean := analysis.lean:
        yield "Lean", [_label(lean.label), _line(lean.description), _shares(lean.scores)]
    if analysis.claims:
        yield "Claims", [_line("Worth checking:"), *_quotes(analysis, analysis.claims)]
    if topology := analysis.topology:
        yield "Shape", [_line(topology.persistence.description)]
        yield "Map", [_line(topology.map.description)]


def _quotes(analysis: Analysis, spans: Sequence[Span], *, labelled: bool = False) -> list[Text]:
    return [
        _line(f"“{_shortened(analysis.article.text[span.start : span.end], _QUOTE_LENGTH)}”", "italic")
        + _line(f" {span.label}" if labelled and isinstance(span, Finding) else "", "dim")
        for span in spans[:_EXAMPLES]
    ]


def _shares(scores: Mapping[Any, float]) -> Text:
    return _line(", ".join(f"{name} {share:.0%}" for name, share in scores.items()), "dim")


def _note(name: str, items: list[str]) -> Text:
    return _line(f"{name}: {', '.join(items)}", "dim")


def _label(label: str, after: str = "") -> Text:
    return _line(label.replace("_", " ").capitalize(), "bold") + _line(after)


def _shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def _line(text: str, style: str = "") -> Text:
    return Text.assemble((printable(text), style))
