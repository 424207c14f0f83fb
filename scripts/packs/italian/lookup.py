"""Find the Italian SRD's entries by the names that we give them."""

from collections.abc import Iterable

import ours
from output import Record


def key(name: str) -> str:
    spelt: str = ours.load("srd_names")["in_source"].get(name, name)
    return spelt.strip().casefold()


def by_name(entries: Iterable[Record], field: str = "name") -> dict[str, Record]:
    """Of two with one name, the first is kept."""
    return {key(entry[field]): entry for entry in reversed(list(entries))}
