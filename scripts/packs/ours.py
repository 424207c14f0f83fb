"""Our own labels and translations, kept in data/."""

import tomllib
from functools import cache
from pathlib import Path

from output import Record


@cache
def load(name: str) -> Record:
    with (Path(__file__).parent / "data" / f"{name}.toml").open("rb") as file:
        return tomllib.load(file)


def labels_of(identifier: str, groups: dict[str, str]) -> list[str]:
    """The labels whose space-separated list of ids has this one."""
    return [label for label, members in groups.items() if identifier in members.split()]


def label_of(identifier: str, groups: dict[str, str], default: str) -> str:
    return next(iter(labels_of(identifier, groups)), default)


def bilingual(section: str, key: str, english: str) -> str | list[str]:
    italian: str = load("italian")[section][key]
    return english if italian == english else [english, italian]


def weapon_type(name: str) -> str:
    """Blunt, slashing or piercing, from the name of a weapon or an attack."""
    for kind, stems in load("weapon_types").items():
        if any(stem in name.lower() for stem in stems):
            return kind
    return "blunt"
