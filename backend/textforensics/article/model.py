"""The article as every later stage sees it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from textforensics.article.sentences import Sentence, split_sentences

Obstacle = Literal["paywall", "consent_wall", "translated"]


@dataclass(frozen=True)
class Article:
    title: str
    text: str
    """One paragraph a line."""
    language: str = "en"
    is_article: bool = True
    obstacle: Obstacle | None = None
    """What stands between the reader and the publisher's own full text."""
    sampled: bool = False

    @cached_property
    def paragraphs(self) -> list[str]:
        return [line for line in self.text.split("\n") if line.strip()]

    @cached_property
    def sentences(self) -> list[Sentence]:
        return split_sentences(self.text)

    @cached_property
    def word_count(self) -> int:
        return len(self.text.split())
