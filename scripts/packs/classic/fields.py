"""Conversions that several kinds of classic entry share."""

import re

from output import Record

_SAVES = ("death", "wands", "paralysis", "breath", "spells")


def saves(source: Record) -> list[int]:
    return [source[name] for name in _SAVES]


def ascending(descending: int) -> int:
    """The source's own ascending figures count from 19; the house rules count from 20."""
    return 20 - descending


def dice(source: str | int) -> str:
    """The source multiplies last: its 1d6+1×10 means (1d6+1)×10."""
    return re.sub(r"^(.+[+-]\d+)×", r"(\1)×", str(source))


def monster_id(name: str) -> str:
    return f"classic/{name}"


def item_id(name: str) -> str:
    return f"classic/item-{name}"


def magic_id(name: str) -> str:
    return f"classic/magic-{name}"
