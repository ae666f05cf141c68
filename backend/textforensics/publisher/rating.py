"""Looks a page's publisher up, and words the result for the reader."""

from textforensics.publisher.address import Address, parse
from textforensics.publisher.lookalike import imitated
from textforensics.publisher.table import Entry, Table, shipped
from textforensics.schema.publisher import Publisher

_NO_ENDORSEMENT = "That is neither a warning nor an endorsement."


def rate(url: str, *, on_article: bool = False, table: Table | None = None) -> Publisher | None:
    """The publisher of a URL or bare domain, or None if it has no public host name.

    An inferred "unreliable" is an accusation, so it is made only `on_article`.
    """
    address = parse(url)
    if address is None:
        return None
    if kind := address.not_a_publisher:
        description = f"{address.site} is {kind}, so no one rating fits what appears on it."
        return _unknown(address, "Not a news publisher", description)
    table = table or shipped()
    known = [(key, entry) for key in address.scopes() if (entry := table.get(key))]
    # A list's word on the whole site comes before an inference about one of its subdomains.
    key, entry = max(known, key=lambda pair: pair[1].listed, default=("", None))
    if entry and entry.listed:
        publisher = _listed(key, entry, table)
    else:
        publisher = _unlisted(address, entry, table, on_article)
    if publisher.community:
        publisher.community.peers = [
            peer for peer in publisher.community.peers if peer.domain != publisher.domain
        ]
    vouched_for = publisher.rating == "reliable" and publisher.basis == "rated" and not publisher.dated
    if not vouched_for and (outlet := imitated(address)):
        if publisher.rating == "reliable":
            publisher = _unlisted(address, None, table, on_article)
        publisher.imitates, publisher.label = outlet, f"Looks like {outlet}"
        publisher.description = f"This address resembles {outlet}, but the site is {address.site}." + (
            f" {publisher.description}" if publisher.basis != "none" else ""
        )
    return publisher


def list_dates() -> str:
    """The dates of the oldest and the newest list."""
    dates = shipped().dates.values()
    return f"{min(dates)}..{max(dates)}"


def _listed(key: str, entry: Entry, table: Table) -> Publisher:
    domain, _, path = key.partition("/")
    dates = table.list_dates(entry)
    label = "Satire site" if entry.rating == "satire" else f"Rated {entry.rating}"
    if entry.dated:
        year = min(dates.values())[:4]
        label = f"Listed as {entry.rating} in {year}"
        description = f"Only a list from {year} rates {key}, and the address may have changed hands since."
    elif entry.rating == "satire":
        description = f"{key} publishes satire: its stories are jokes, not reports."
    elif entry.rating == "mixed":
        label, description = "Mixed ratings", f"The ratings of {key} are middling, or they disagree."
    elif len(dates) == 1:
        description = f"One list rates {key}, as {entry.rating}."
    else:
        description = f"{entry.agreeing} of the {len(dates)} lists that cover {key} rate it {entry.rating}."
    return Publisher(
        domain=domain,
        section=f"/{path}" if path else None,
        rating=entry.rating,
        basis="rated",
        label=label,
        description=description,
        score=None if entry.rating == "satire" else entry.score,
        lists_agreeing=entry.agreeing,
        lists_rating=len(dates),
        list_dates=dates,
        dated=entry.dated,
        community=table.community(entry),
    )


def _unlisted(address: Address, entry: Entry | None, table: Table, on_article: bool) -> Publisher:
    may_accuse = on_article and not address.is_institution
    if entry and (entry.rating == "reliable" or (entry.rating == "unreliable" and may_accuse)):
        return Publisher(
            domain=address.site,
            rating=entry.rating,
            basis="community",
            label=f"Shares readers with {entry.rating} sites",
            description=f"No list rates {address.site}. The sites that share its audience are mostly "
            f"{entry.rating}, so it may be too. This is an inference, not a rating.",
            score=entry.score,
            list_dates=table.dates,
            community=table.community(entry),
        )
    publisher = _unknown(
        address, "Unknown publisher", f"There is no rating for {address.site}. {_NO_ENDORSEMENT}"
    )
    # Drawing a site among its peers insinuates as much as saying it.
    if entry and may_accuse:
        publisher.community = table.community(entry)
    return publisher


def _unknown(address: Address, label: str, description: str) -> Publisher:
    return Publisher(
        domain=address.site, rating="unknown", basis="none", label=label, description=description
    )
