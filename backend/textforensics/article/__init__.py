"""Markup or plain text in, an Article out."""

from textforensics.article.model import Article
from textforensics.article.reader import read_article

__all__ = ["Article", "read_article"]
