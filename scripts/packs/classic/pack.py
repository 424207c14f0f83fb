"""Assemble the classic pack."""

import json
from zipfile import ZipFile

import prose
from classic import classes, items, monsters, spells, tables
from output import Record

_DATA = "osrlib/data"
_PREFACE = (
    "This pack is Open Game Content, taken from the data files of osrlib. Six Twenties has "
    "converted and changed the data: it is restructured, Armour Class and attack bonuses are "
    "recalculated, and labels, notes, starting kits and Italian names are added. The changes are "
    "Open Game Content too. The designations below are those of the source."
)
# Section 6 of the licence asks whoever distributes the content to extend Section 15.
_OUR_NOTICE = "Six Twenties classic pack © 2026 the Six Twenties contributors."


def convert(wheel: ZipFile) -> Record:
    def read(name: str) -> Record:
        content: Record = json.loads(wheel.read(f"{_DATA}/{name}.json"))
        return content

    equipment, magic = read("equipment"), read("magic_items")
    bestiary = read("monsters")["monsters"]
    weapons = items.weapons_by_base(equipment, magic)
    return {
        "id": "classic",
        "name": ["Classic (B/X)", "Classico (B/X)"],
        "game": "classic",
        "licence": _licence(wheel.read(f"{_DATA}/LICENSE-OGL.md").decode()),
        "classes": [classes.convert(each, weapons) for each in read("classes")["classes"]],
        "monsters": [monsters.convert(each) for each in bestiary],
        "spells": [spells.convert(each) for each in read("spells")["spells"]],
        "items": items.convert(equipment, magic, bestiary),
        "charts": {
            **tables.combat(read("combat_tables")),
            **tables.treasure(read("treasure"), magic),
            "encounters": tables.encounters(read("encounter_tables")),
        },
    }


def ability_summary(wheel: ZipFile) -> str:
    """The source lists habits and lore among a monster's abilities, and most have no figures."""
    listed = json.loads(wheel.read(f"{_DATA}/monsters.json"))["monsters"]
    structured = [not ability["manual"] for each in listed for ability in each["abilities"]]
    return f"classic: {sum(structured)} of {len(structured)} listed abilities are structured"


def _licence(source: str) -> str:
    terms = source[source.index("DESIGNATION OF PRODUCT IDENTITY") :]
    *lines, end = filter(None, terms.replace("<", "").replace(">", "").splitlines())
    return prose.join(_PREFACE, *lines, _OUR_NOTICE, end)
