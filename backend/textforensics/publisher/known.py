"""The sites that need judgement rather than a rating, from `sites.toml`."""

import tomllib
from importlib.resources import files

_SITES = tomllib.loads(files(__package__).joinpath("sites.toml").read_text(encoding="utf-8"))

PLATFORMS = frozenset(_SITES["platforms"].split())
NOT_PUBLISHERS = {site: kind for kind, sites in _SITES["not_publishers"].items() for site in sites.split()}
SATIRE = frozenset(_SITES["satire"].split())
OUTLETS = {host: line.split()[0] for line in _SITES["outlets"].splitlines() for host in line.split()}
"""From each address of a well-known outlet to its main one."""
