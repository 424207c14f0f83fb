"""Assemble the first-edition pack."""

from first_edition import classes, items, races, spells
from output import Record

_LICENCE = (
    "The figures in this pack come from OSRIC, 2nd edition, by Stuart Marshall and Matthew Finch. "
    "Only figures and the names that go with them were taken. The descriptions, labels, starting "
    "kits and Italian names were written for Six Twenties. The authors of OSRIC have not "
    "endorsed Six Twenties, and have no part in it."
)


def convert() -> Record:
    return {
        "id": "1e",
        "name": ["First edition", "Prima edizione"],
        "licence": _LICENCE,
        "game": "1e",
        "races": races.convert(),
        "classes": classes.convert(),
        "spells": spells.convert(),
        "items": items.convert(),
    }
