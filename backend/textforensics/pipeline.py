"""The one analysis behind the server, the command line and the Python API."""

from functools import cache
from typing import get_args

from textforensics import credibility, encoder, store, topology
from textforensics.article import read_article
from textforensics.article.model import Article
from textforensics.badges import badges
from textforensics.credibility.obstacles import obstacle_in
from textforensics.errors import InputError
from textforensics.publisher import list_dates, rate
from textforensics.schema import AnalysedArticle, Analysis
from textforensics.schema.publisher import Publisher, Rating
from textforensics.schema.topology import Topology
from textforensics.signals import (
    claims,
    clickbait,
    emotion,
    fitted,
    lean,
    persuasion,
    stance,
    subjectivity,
    summary,
    tone,
)


@cache
def load() -> str:
    """Loads every model, or raises ModelError, and returns their version."""
    for part in (encoder, fitted, tone, lean, credibility, topology):
        part.load()
    return f"{store.fingerprint()}; {list_dates()}"


def analyze(
    *,
    text: str | None = None,
    html: str | None = None,
    url: str | None = None,
    title: str | None = None,
    reader_rating: Rating | None = None,
) -> Analysis:
    """Analyses an article given as plain `text` or as a page's `html`.

    `url` names the publisher and is never fetched. `reader_rating` is shown as the reader's own and does not
    change the verdict. Raises InputError for input that cannot be analysed.
    """
    if reader_rating not in (None, *get_args(Rating)):
        raise InputError(f"reader_rating must be one of {', '.join(get_args(Rating))}.")
    article = read_article(text=text, html=html, url=url, title=title)
    publisher = rate(url, on_article=article.is_article) if url else None
    if publisher:
        publisher = publisher.model_copy(update={"reader_rating": reader_rating})
    analysis = _analysis(article, publisher)
    analysis.badges = badges(analysis)
    return analysis


def _analysis(article: Article, publisher: Publisher | None) -> Analysis:
    version, obstacle = load(), obstacle_in(article)
    reading = encoder.read(article) if article.language == "en" and article.text else None
    analysis = Analysis(
        article=AnalysedArticle(
            title=article.title,
            text=article.text,
            language=article.language,
            is_article=article.is_article,
            word_count=article.word_count,
            sampled=article.sampled or bool(reading and reading.sampled),
        ),
        badges=[],
        credibility=credibility.assess(reading, publisher)
        if reading and not obstacle
        else credibility.not_assessed(obstacle or "too_short", publisher),
        publisher=publisher,
        model_version=version,
    )
    if reading:
        analysis.tone = tone.tone(article)
        analysis.emotion = emotion.emotion(reading)
    if reading and obstacle in (None, "too_short", "paywall"):
        analysis.persuasion = persuasion.persuasion(reading)
        analysis.subjectivity = subjectivity.subjectivity(reading)
        analysis.clickbait = clickbait.clickbait(reading)
        analysis.claims = claims.claims(article, reading)
        analysis.stance = stance.stance(reading)
        analysis.topology = Topology(
            persistence=topology.shape_of(reading),
            map=topology.place(reading, analysis.credibility.text_score),
        )
    if reading and not obstacle:
        analysis.lean = lean.lean(reading)
        analysis.summary = summary.summary(article, reading)
    return analysis
