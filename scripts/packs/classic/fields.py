"""Conversions that several kinds of classic entry share."""

import re

from output import Record

SAVES = ("death", "wands", "paralysis", "breath", "spells")
UNARMOURED = 11


def saves(source: Record) -> list[int]:
    return [source[name] for name in SAVES]


def ascending(descending: int) -> int:
    """The source's own ascending figures count from 19; the house rules count from 20."""
    return 20 - descending


def dice(source: str | int) -> str:
    """The source multiplies last: its 1d6+1×10 means (1d6+1)×10."""
    return re.sub(r"^(.+[+-]\d+)×", r"(\1)×", str(source))


def monster_family(name: str) -> str:
    """Variants that differ only in hit dice, such as hydra_5 to hydra_12, share one id."""
    return re.sub(r"_(\d+|lesser|intermediate|greater)$", "", name)


def monster_id(name: str) -> str:
    return f"classic/{name}"


def spell_id(name: str) -> str:
    return f"classic/spell-{name}"


def item_id(name: str) -> str:
    return f"classic/item-{name}"


def magic_id(name: str) -> str:
    return f"classic/magic-{name}"
