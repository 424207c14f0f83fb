"""5e spells."""

import re

import ours
import prose
from output import Record
from srd import effects
from srd.database import names

_LISTS = {
    "cleric": {"Cleric", "Druid", "Paladin", "Ranger"},
    "magic_user": {"Bard", "Sorcerer", "Warlock", "Wizard"},
}
_COMPONENTS = {"V": "verbal", "S": "somatic", "M": "material"}
_SAVES = {"none": "negates", "half": "halves"}
# These price a component "each", or garble its price, so a plain sum would be wrong.
_COSTS = {"legend-lore": 450, "magic-mouth": 10, "magnificent-mansion": 15, "warding-bond": 100}


def convert(source: Record) -> Record:
    classes = names(source["classes"])
    material = source.get("material", "")
    prices = re.findall(r"(\d[\d,]*) ?gp", material)
    duration = source["duration"]
    lasting = re.fullmatch(r"(?:Up to )?(\d+) (round|minute|hour|day)s?", duration)
    return {
        "id": f"srd/spell-{source['index']}",
        "name": source["name"],
        "level": source["level"],
        "lists": [name for name, members in _LISTS.items() if members.intersection(classes)],
        "range": source["range"],
        "duration": f"Concentration, {duration.lower()}" if source["concentration"] else duration,
        "lasts": lasting and lasting[1],
        "unit": lasting and lasting[2],
        "components": [_COMPONENTS[letter] for letter in source["components"]],
        "cost": _COSTS.get(source["index"], sum(int(price.replace(",", "")) for price in prices)),
        "effects": effects_of(source),
        "text": prose.join(
            prose.from_markdown(source["desc"]),
            prose.titled("At higher levels", prose.from_markdown(source.get("higher_level", ""))),
            prose.titled("Casting time", source["casting_time"]),
            prose.titled("Materials", material),
            prose.titled(
                "School", source["school"]["name"] + (" (ritual)" if source["ritual"] else "")
            ),
            prose.listed("Classes", classes),
        ),
    }


def effects_of(source: Record) -> list[Record]:
    """What a spell does at its own level, or a cantrip at 1st."""
    labels, name = ours.load("srd"), source["index"]
    rolled = {} if name in labels["dice"]["manual"].split() else _rolled(source)
    parts = rolled | labels["spells"].get(name, {})
    return [effects.from_labels(parts)] if parts else []


def _rolled(source: Record) -> Record:
    damage, healing = source.get("damage", {}), source.get("heal_at_slot_level")
    by_level = damage.get("damage_at_slot_level") or damage.get("damage_at_character_level")
    if not (by_level := by_level or healing):
        return {}
    dice, modifier, _ = by_level[min(by_level, key=int)].replace(" ", "").partition("+MOD")
    note = ours.label_of(source["index"], ours.load("srd")["spell_notes"], "")
    grows = source["level"] == 0 and note != "beams"
    parts = {
        "aim": "several" if "area_of_effect" in source else "one",
        "note": ["modifier" if modifier else "", "cantrip" if grows else "", note],
    }
    if healing:
        return parts | {"healing": dice, "affects": {"spares": ["undead", "construct"]}}
    return parts | {
        "needs_a_hit": "attack_type" in source,
        "damage": dice,
        "element": None if note == "mixed" else effects.element(damage["damage_type"]["index"]),
        "save": _SAVES.get(source.get("dc", {}).get("dc_success")),
    }
