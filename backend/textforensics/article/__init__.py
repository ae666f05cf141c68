"""Markup or plain text in, an Article out."""

import warnings

from textforensics.article.model import Article
from textforensics.article.reader import is_markup, read_article

__all__ = ["Article", "is_markup", "read_article"]

# Importing trafilatura probes for a SOCKS proxy library, which nothing here needs.
warnings.filterwarnings("ignore", "SOCKS support in urllib3")
