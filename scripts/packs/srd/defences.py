"""What a 5e monster resists, and how it regenerates."""

import re

from output import Record
from srd import effects

_CONDITIONS = {
    "blinded": ["blind"],
    "charmed": ["charmed"],
    "frightened": ["afraid"],
    "paralyzed": ["paralysed", "held"],
    "petrified": ["petrified"],
    "poisoned": ["poisoned"],
    "restrained": ["entangled"],
    "stunned": ["stun"],
    "unconscious": ["asleep"],
}
_ALL_WEAPONS = "bludgeoning, piercing, and slashing from nonmagical weapons"


def convert(source: Record) -> Record:
    defences = {
        "immune_to": _kinds(source["damage_immunities"]),
        "half_damage_from": _kinds(source["damage_resistances"]),
        "never": [
            condition
            for each in source["condition_immunities"]
            for condition in _CONDITIONS.get(each["index"], [])
        ],
        "regeneration": _regeneration(source.get("special_abilities", [])),
    }
    return {key: value for key, value in defences.items() if value}


def _kinds(phrases: list[str]) -> list[str]:
    """A defence against only some types of weapon has no kind, and stays in the text."""
    kinds = [phrase for phrase in phrases if effects.element(phrase)]
    for phrase in phrases:
        if phrase.startswith(_ALL_WEAPONS):
            kinds += ["mundane"] if "silvered" in phrase else ["mundane", "silver"]
    # A swarm's resistance holds against magic weapons too, but "magic" would take in spells.
    if {"bludgeoning", "piercing", "slashing"} <= set(phrases):
        kinds += ["mundane", "silver"]
    return kinds


def _regeneration(traits: list[Record]) -> Record | None:
    text = next((trait["desc"] for trait in traits if trait["name"] == "Regeneration"), "")
    rate = re.search(r"regains (\d+) hit points", text)
    if not rate:
        return None
    return {
        "per_round": int(rate[1]),
        "stopped_by": [word for word in text.split() if effects.element(word)],
        "rises_after": "1" if "dies only if" in text else "",
    }
