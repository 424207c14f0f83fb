"""The features of a 5e class, each under a name of its own."""

import prose
from output import Record
from srd.database import Tables, names, of_class

# How the source writes a barbarian's unlimited rages.
_UNLIMITED = 9999
# The source leaves this option without its parent.
_PARENTS = {"metamagic-twinned-spell": "Metamagic"}
_CASTING = ("Spellcasting", "Pact Magic")


def convert(source: Record, tables: Tables) -> list[Record]:
    own = sorted(of_class(source, tables["features"]), key=lambda each: each["level"])
    groups: dict[str, list[Record]] = {}
    for each in own:
        # A "Path feature" only marks a level at which the subclass gives something.
        if not _parent(each) and not each["name"].endswith(" feature"):
            groups.setdefault(_title(each["name"]), []).append(each)
    features = [
        _feature("Proficiencies", 1, _proficiencies(source)),
        _feature("Starting Equipment", 1, _equipment(source)),
        _feature("Class Table", 1, _tables(levels(source, tables))),
    ]
    subclasses = {each["subclass_flavor"]: each for each in of_class(source, tables["subclasses"])}
    for name, steps in groups.items():
        first = steps[0]
        text = prose.join(
            *dict.fromkeys(prose.from_markdown(step["desc"]) for step in steps),
            _steps(name, steps),
            _casting(source) if name in _CASTING else "",
            *(_option(each, first) for each in own if _parent(each) == name),
            prose.titled("Subclass", first.get("subclass", {}).get("name", "")),
        )
        features.append(_feature(name, first["level"], text))
        if subclass := subclasses.get(name):
            title = f"{name}: {subclass['name']}"
            features.append(_feature(title, first["level"], _subclass(subclass)))
    return features


def levels(source: Record, tables: Tables) -> list[Record]:
    """The class's own twenty, without those of its subclass."""
    own = (level for level in of_class(source, tables["levels"]) if "subclass" not in level)
    return sorted(own, key=lambda level: level["level"])


def _feature(name: str, level: int, text: str) -> Record:
    return {"name": name, "level": level, "text": text}


def _title(name: str) -> str:
    """Without the step of "Indomitable (2 uses)", or the class of "Spellcasting: Bard"."""
    return "Spellcasting" if name.startswith("Spellcasting") else name.partition(" (")[0]


def _parent(feature: Record) -> str:
    """The name of the feature that this is an option of, if any."""
    return _title(feature.get("parent", {}).get("name") or _PARENTS.get(feature["index"], ""))


def _steps(name: str, steps: list[Record]) -> str:
    """The levels at which a feature comes again or grows."""
    if len(steps) == 1:
        return ""
    gains = (f"{step['level']}{step['name'].removeprefix(name)}" for step in steps)
    return prose.listed("Levels", gains)


def _option(option: Record, parent: Record) -> str:
    name = option["name"].rpartition(": ")[2]
    if option["desc"] == parent["desc"]:
        return f"• {name}"
    later = f" (level {option['level']})" if option["level"] > parent["level"] else ""
    return prose.titled(name + later, prose.from_markdown(option["desc"]))


def _casting(source: Record) -> str:
    topics = source["spellcasting"]["info"]
    return prose.join(
        *(prose.titled(topic["name"], prose.from_markdown(topic["desc"])) for topic in topics)
    )


def _subclass(source: Record) -> str:
    spells: dict[str, list[str]] = {}
    for each in source.get("spells", []):
        spells.setdefault(", ".join(names(each["prerequisites"])), []).append(each["spell"]["name"])
    return prose.join(
        prose.from_markdown(source["desc"]),
        prose.titled(
            f"{source['name']} spells",
            prose.join(*(f"• {needs}: {', '.join(gained)}" for needs, gained in spells.items())),
        ),
    )


def _proficiencies(source: Record) -> str:
    gear = [name for name in names(source["proficiencies"]) if "Saving Throw" not in name]
    skills, *tools = (choice["desc"] for choice in source["proficiency_choices"])
    return prose.join(
        prose.listed("Saving throws", names(source["saving_throws"])),
        prose.listed("Equipment", gear),
        prose.titled("Skills", skills),
        prose.listed("Tools", tools, "; "),
    )


def _equipment(source: Record) -> str:
    return prose.join(
        *(f"• {option['desc']}" for option in source["starting_equipment_options"]),
        *(
            f"• {each['quantity']} × {each['equipment']['name']}"
            for each in source["starting_equipment"]
        ),
    )


def _tables(rows: list[Record]) -> str:
    gains = [[row["level"], ", ".join(names(row["features"]))] for row in rows]
    prices = [
        [each["spell_slot_level"], each["sorcery_point_cost"]]
        for each in rows[-1]["class_specific"].get("creating_spell_slots", [])
    ]
    return prose.join(
        prose.titled("Features by level", prose.table([["Level", "Features"], *gains])),
        prose.titled("Figures by level", _figures(rows)),
        prose.titled(
            "Creating spell slots",
            prose.table([["Slot level", "Sorcery points"], *prices]) if prices else "",
        ),
    )


def _figures(rows: list[Record]) -> str:
    """A table of the figures of its own that the class has by its last level."""
    keys = [
        key
        for key, last in rows[-1]["class_specific"].items()
        if last and not isinstance(last, list)
    ]
    headings = [prose.capital(key.replace("_", " ")) for key in keys]
    cells = [
        [row["level"], *(_cell(row["class_specific"].get(key)) for key in keys)] for row in rows
    ]
    return prose.table([["Level", *headings], *cells])


def _cell(value: Record | float | None) -> str:
    if not value:
        return ""
    if isinstance(value, dict):
        return f"{value['dice_count']}d{value['dice_value']}"
    if value is True:
        return "yes"
    return "unlimited" if value == _UNLIMITED else f"{value:g}"
