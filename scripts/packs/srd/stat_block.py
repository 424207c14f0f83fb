"""The prose of a 5e monster."""

from fractions import Fraction

import prose
from output import Record
from srd.database import names

_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_SECTIONS = {
    "special_abilities": "Traits",
    "actions": "Actions",
    "reactions": "Reactions",
    "legendary_actions": "Legendary actions",
}


def describe(source: Record) -> str:
    subtype = f" ({source['subtype']})" if source.get("subtype") else ""
    scores = [source[ability] for ability in _ABILITIES]
    senses = (f"{sense.replace('_', ' ')} {reach}" for sense, reach in source["senses"].items())
    return prose.join(
        f"{source['size']} {source['type']}{subtype}, {source['alignment']}.",
        prose.from_markdown(source.get("desc", "")),
        prose.titled("Challenge", str(Fraction(source["challenge_rating"]))),
        prose.table(
            [
                [ability[:3].upper() for ability in _ABILITIES],
                [f"{score} ({(score - 10) // 2:+})" for score in scores],
            ]
        ),
        prose.listed("Saving throws", _proficiencies(source, "Saving Throw: ")),
        prose.listed("Skills", _proficiencies(source, "Skill: ")),
        prose.listed("Senses", senses),
        prose.titled("Languages", source["languages"]),
        prose.listed("Vulnerabilities", source["damage_vulnerabilities"], "; "),
        prose.listed("Resistances", source["damage_resistances"], "; "),
        prose.listed("Immunities", source["damage_immunities"], "; "),
        prose.listed("Condition immunities", names(source["condition_immunities"])),
        *(
            prose.titled(heading, prose.join(*map(_ability, source.get(section, []))))
            for section, heading in _SECTIONS.items()
        ),
    )


def _proficiencies(source: Record, prefix: str) -> list[str]:
    return [
        f"{each['proficiency']['name'].removeprefix(prefix)} {each['value']:+}"
        for each in source["proficiencies"]
        if each["proficiency"]["name"].startswith(prefix)
    ]


def _ability(source: Record) -> str:
    usage = f" ({_usage(source['usage'])})" if "usage" in source else ""
    return prose.titled(source["name"] + usage, prose.from_markdown(source["desc"]))


def _usage(usage: Record) -> str:
    if "times" in usage:
        return f"{usage['times']}/day"
    if "min_value" in usage:
        return "recharge 6" if usage["min_value"] == 6 else f"recharge {usage['min_value']}–6"
    return f"recharges after a {' or '.join(usage['rest_types'])} rest"
