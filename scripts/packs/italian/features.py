"""The Italian text of the features of classes and races."""

import re

from italian import clean, likeness, lookup, names
from output import Record

_LEAD_IN = re.compile(r"^\*\*(.+?)\.\*\*\s", re.MULTILINE)


def texts_of(owner: Record) -> dict[str, list[str]]:
    """All that a class or a race has under each title, which may be a heading inside a feature."""
    subclasses = owner.get("subclasses") or []
    parts = [
        *owner.get("features", []),
        *owner.get("traits", []),
        *(feature for subclass in subclasses for feature in subclass["features"]),
        *subclasses,
        # A subrace's traits are only in the race's description.
        owner,
    ]
    texts: dict[str, list[str]] = {}
    for part in parts:
        whole = clean.paragraphs(clean.raw(part["description"]))
        opening, *pieces = _LEAD_IN.split(whole)
        titled = [(part["name"], whole), (part["name"], opening)]
        for title, body in [*titled, *zip(pieces[::2], pieces[1::2], strict=True)]:
            texts.setdefault(lookup.key(title), []).append(body.strip())
    return texts


def text(feature: Record, texts: dict[str, list[str]]) -> str | None:
    name = names.italian_of(feature["name"])
    # An option, such as a use of Channel Divinity, may go by its own name alone.
    for title in (name, name.rpartition(": ")[2]):
        for found in texts.get(lookup.key(title), []):
            italian = clean.with_tables(found, feature["text"])
            if likeness.agrees(feature["text"], italian):
                return italian
    return None
