"""5e classes, as notes to read."""

import ours
import prose
from output import Record
from srd.database import Tables, names

# How the source writes a barbarian's unlimited rages.
_UNLIMITED = 9999


def convert(source: Record, tables: Tables) -> Record:
    def own(table: str) -> list[Record]:
        return [row for row in tables[table] if row["class"]["index"] == source["index"]]

    features = sorted(own("features"), key=lambda feature: feature["level"])
    levels = [level for level in own("levels") if "subclass" not in level]
    levels.sort(key=lambda level: level["level"])
    skills = [name for name in names(source["proficiencies"]) if "Saving Throw" not in name]
    equipment = [
        *(
            f"{each['quantity']} × {each['equipment']['name']}"
            for each in source["starting_equipment"]
        ),
        *(option["desc"] for option in source["starting_equipment_options"]),
    ]
    return {
        "id": f"srd/class-{source['index']}",
        "name": ours.bilingual("classes", source["index"], source["name"]),
        "kind": "class",
        "text": prose.join(
            prose.titled("Hit die", f"d{source['hit_die']}"),
            prose.listed("Saving throws", names(source["saving_throws"])),
            prose.listed("Proficiencies", skills),
            *(choice["desc"] for choice in source["proficiency_choices"]),
            prose.listed("Equipment", equipment, "; "),
            prose.titled("Levels", _levels(levels)),
            prose.titled("Figures by level", _figures(levels, "class_specific")),
            prose.titled("Spells by level", _figures(levels, "spellcasting")),
            *(
                prose.titled(topic["name"], prose.from_markdown(topic["desc"]))
                for topic in source.get("spellcasting", {}).get("info", [])
            ),
            *(_feature(feature) for feature in features if "subclass" not in feature),
            *(_subclass(subclass, features) for subclass in own("subclasses")),
        ),
    }


def _levels(levels: list[Record]) -> str:
    rows = [
        [level["level"], f"{level['prof_bonus']:+}", ", ".join(names(level["features"]))]
        for level in levels
    ]
    return prose.table([["Level", "Proficiency", "Features"], *rows])


def _figures(levels: list[Record], group: str) -> str:
    """A table of the figures in this group that the class has by its last level."""
    keys = [
        key
        for key, last in levels[-1].get(group, {}).items()
        if last and not isinstance(last, list)
    ]
    if not keys:
        return ""
    headings = [key.replace("spell_slots_level", "slots").replace("_", " ") for key in keys]
    rows = [[level["level"], *(_cell(level[group].get(key)) for key in keys)] for level in levels]
    return prose.table([["Level", *map(prose.capital, headings)], *rows])


def _cell(value: Record | float | None) -> str:
    if not value:
        return ""
    if isinstance(value, dict):
        return f"{value['dice_count']}d{value['dice_value']}"
    if value is True:
        return "yes"
    return "unlimited" if value == _UNLIMITED else f"{value:g}"


def _feature(source: Record) -> str:
    heading = f"{source['name']} (level {source['level']})"
    return prose.titled(heading, prose.from_markdown(source["desc"]))


def _subclass(source: Record, features: list[Record]) -> str:
    spells: dict[str, list[str]] = {}
    for each in source.get("spells", []):
        spells.setdefault(", ".join(names(each["prerequisites"])), []).append(each["spell"]["name"])
    return prose.join(
        prose.titled(
            f"{source['subclass_flavor']}: {source['name']}", prose.from_markdown(source["desc"])
        ),
        prose.titled(
            f"{source['name']} spells",
            prose.join(*(f"• {needs}: {', '.join(gained)}" for needs, gained in spells.items())),
        ),
        *(
            _feature(each)
            for each in features
            if each.get("subclass", {}).get("index") == source["index"]
        ),
    )
