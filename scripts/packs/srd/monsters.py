"""5e monsters, with the old-school figures that they lack."""

import math

import ours
from output import Record
from srd import abilities, attacks, defences, measures, stat_block

_KIND_BY_TYPE = {
    "aberration": "beast",
    "beast": "animal",
    "celestial": "fey",
    "fiend": "elemental",
    "monstrosity": "beast",
    "plant": "ooze",
    "swarm of Tiny beasts": "vermin",
}
_MODES = {
    "walk": ("", ""),
    "burrow": ("burrow ", "scavare "),
    "climb": ("climb ", "scalare "),
    "swim": ("swim ", "nuotare "),
    "fly": ("fly ", "volare "),
}
_LARGE = {"Large", "Huge", "Gargantuan"}
_TOO_CLEVER_TO_TAME = 9
_FEARLESS = {"undead", "construct", "ooze"}
_WITHOUT_TREASURE = {"animal", "vermin", "construct", "ooze"}
# Highest challenge, number met, number in the lair, treasure, and a dragon's treasure.
_BANDS = (
    (0.25, "2d4", "4d6", "J", "J"),
    (1, "1d6", "2d6", "C", "C"),
    (4, "1d4", "1d6", "D", "D"),
    (10, "1", "1d3", "E", "H"),
    (math.inf, "1", "1", "G", "H"),
)


def convert(source: Record, saves: dict[int, list[int]]) -> Record:
    challenge = source["challenge_rating"]
    kind = _kind(source)
    met, at_home, treasure, hoard = next(band[1:] for band in _BANDS if challenge <= band[0])
    poor = kind in _WITHOUT_TREASURE or _is_animal(source)
    traits = source.get("special_abilities", [])
    level_bonus, strikes = attacks.convert(source.get("actions", []))
    return {
        "id": f"srd/monster-{source['index']}",
        "name": source["name"],
        "kind": kind,
        "large": source["size"] in _LARGE,
        "fiend": source["type"] == "fiend",
        "hit_dice": int(source["hit_dice"].partition("d")[0]),
        "hit_points": source["hit_points_roll"],
        # Later entries need a spell or a posture, unless they add a shield.
        "ac": max(
            each["value"]
            for each in source["armor_class"]
            if each["type"] not in ("spell", "condition")
        ),
        "level_bonus": level_bonus,
        "armour": _armour(source, kind),
        "attacks": strikes,
        # The classic table's last band starts past its last rank, and is 2 throughout.
        "saves": saves.get(math.ceil(challenge), [2] * 5),
        "morale": 12 if kind in _FEARLESS else 8,
        "xp": source["xp"],
        "movement": _movement(source["speed"]),
        "powers": ["spells"] if any("Spellcasting" in each["name"] for each in traits) else [],
        "traits": _unautomated(source),
        "defences": defences.convert(source),
        "effects": abilities.convert(source.get("actions", [])),
        "appearing": met,
        "in_lair": at_home,
        "treasure": [] if poor else [hoard if kind == "dragon" else treasure],
        "untameable": kind != "dragon" and source["intelligence"] >= _TOO_CLEVER_TO_TAME,
        "text": stat_block.describe(source),
    }


def _is_animal(source: Record) -> bool:
    return "beast" in source["type"]


def _kind(source: Record) -> str:
    creature_type: str = source["type"]
    kind = _KIND_BY_TYPE.get(creature_type, creature_type)
    if kind == "humanoid" and source["index"].startswith("were"):
        kind = "lycanthrope"
    elif kind == "humanoid" and source.get("subtype") in ("any race", "human"):
        kind = "human"
    elif _is_animal(source) and "fly" in source["speed"]:
        kind = "flyer"
    return ours.label_of(source["index"], ours.load("srd")["kinds"], kind)


def _armour(source: Record, kind: str) -> str:
    labels = ours.load("srd")
    worn = [
        label
        for each in source["armor_class"]
        for piece in each.get("armor", [])
        for label in ours.labels_of(piece["index"], labels["worn"])
    ]
    if worn:
        armour = worn[0]
    elif _is_animal(source):
        armour = "leather"
    elif source["type"] == "humanoid" and kind != "lycanthrope":
        armour = "leather" if source["armor_class"][0]["type"] == "natural" else "none"
    elif kind == "construct" or source["index"].startswith("ancient-"):
        armour = "plate"
    else:
        armour = "chain"
    return ours.label_of(source["index"], labels["armour"], armour)


def _movement(speed: Record) -> list[str]:
    english, italian = [], []
    for mode, (label, translation) in _MODES.items():
        if rate := speed.get(mode):
            english.append(f"{label}{rate}")
            italian.append(f"{translation}{measures.in_italian(rate)}")
    hovers = speed.get("hover")
    return [
        ", ".join(english) + (" (hover)" if hovers else ""),
        ", ".join(italian) + (" (fluttua)" if hovers else ""),
    ]


def _unautomated(source: Record) -> list[str]:
    """Regeneration has figures, and spells are named as a power."""
    groups = ("special_abilities", "reactions", "legendary_actions")
    names = [each["name"] for group in groups for each in source.get(group, [])]
    return [name for name in names if name != "Regeneration" and "Spellcasting" not in name]
