"""Who publishes a page, and how that publisher is rated."""

from textforensics.publisher.rating import list_dates, rate

__all__ = ["list_dates", "rate"]
