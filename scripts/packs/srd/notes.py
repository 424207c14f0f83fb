"""5e races, conditions and rules, as notes to read."""

import ours
import prose
from output import Record
from srd.database import Tables


def convert(tables: Tables) -> list[Record]:
    rules = (_note("rule", each, _body(each)) for each in tables["rules"] + tables["rule_sections"])
    return [
        *(_race(each, tables) for each in tables["races"]),
        *(
            _note("condition", each, prose.from_markdown(each["desc"]))
            for each in tables["conditions"]
        ),
        # Some chapters are only a heading over their sections.
        *(rule for rule in rules if rule["text"]),
    ]


def _note(kind: str, source: Record, text: str) -> Record:
    return {
        "id": f"srd/{kind}-{source['index']}",
        "name": source["name"],
        "kind": kind,
        "text": text,
    }


def _body(rule: Record) -> str:
    """A rule without the opening heading, which repeats its name."""
    first, _, rest = rule["desc"].partition("\n")
    return prose.from_markdown(rest if first.lstrip("# ") == rule["name"] else rule["desc"])


def _race(source: Record, tables: Tables) -> Record:
    bonuses = _bonuses(source)
    if options := source.get("ability_bonus_options"):
        bonuses.append(f"+1 to {options['choose']} others")
    subraces = [each for each in tables["subraces"] if each["race"]["index"] == source["index"]]
    text = prose.join(
        prose.listed("Ability scores", bonuses),
        prose.titled("Speed", f"{source['speed']} ft."),
        prose.titled("Age", source["age"]),
        prose.titled("Alignment", source["alignment"]),
        prose.titled("Size", source["size_description"]),
        prose.titled("Languages", source["language_desc"]),
        _traits(source.get("traits", []), tables),
        *(
            prose.join(
                prose.titled(f"Subrace: {subrace['name']}", subrace["desc"]),
                prose.listed("Ability scores", _bonuses(subrace)),
                _traits(subrace["racial_traits"], tables),
            )
            for subrace in subraces
        ),
    )
    name = ours.bilingual("races", source["index"], source["name"])
    return _note("race", source, text) | {"name": name}


def _bonuses(source: Record) -> list[str]:
    return [
        f"{each['ability_score']['name']} {each['bonus']:+}" for each in source["ability_bonuses"]
    ]


def _traits(references: list[Record], tables: Tables) -> str:
    traits = {trait["index"]: trait for trait in tables["traits"]}
    parts = []
    for reference in references:
        trait = traits[reference["index"]]
        parts.append(prose.titled(trait["name"], prose.from_markdown(trait["desc"])))
        parts += [_ancestry(each) for each in traits.values() if each.get("parent") == reference]
    return prose.join(*parts)


def _ancestry(trait: Record) -> str:
    """One row of the dragonborn's table, which the source holds only as data."""
    breath = trait["trait_specific"]["breath_weapon"]
    area = breath["area_of_effect"]
    return (
        f"• {trait['name']}: {trait['trait_specific']['damage_type']['index']}, "
        f"{area['size']} ft. {area['type']}, {breath['dc']['dc_type']['name']} save"
    )
