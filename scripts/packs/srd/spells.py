"""5e spells."""

import re

import ours
import prose
from output import Record
from srd import effects, measures
from srd.database import ABILITIES, names

_COMPONENTS = {"V": "verbal", "S": "somatic", "M": "material"}
_SAVES = {"none": "negates", "half": "halves"}
# These price a component "each", or garble its price, so a plain sum would be wrong.
_COSTS = {"legend-lore": 450, "magic-mouth": 10, "magnificent-mansion": 15, "warding-bond": 100}
_MORE_DICE = re.compile(r"increases? by (\d+(?:d\d+)?)(?! feet| for every two)\b")
_MORE_TARGETS = re.compile(r"can target (?:one|an) additional")


def convert(source: Record) -> Record:
    material = source.get("material", "")
    prices = re.findall(r"(\d[\d,]*) ?gp", material)
    lasting = re.fullmatch(r"(?:Up to )?(\d+) (round|minute|hour|day)s?", source["duration"])
    return {
        "id": f"srd/spell-{source['index']}",
        "name": source["name"],
        "level": source["level"],
        "lists": [list_of(each) for each in source["classes"]],
        "range": measures.bilingual(source["range"]),
        "duration": _duration(source),
        "casting_time": measures.bilingual(source["casting_time"]),
        "lasts": lasting and lasting[1],
        "unit": lasting and lasting[2],
        "components": [_COMPONENTS[letter] for letter in source["components"]],
        "cost": _COSTS.get(source["index"], sum(int(price.replace(",", "")) for price in prices)),
        "effects": effects_of(source),
        "text": prose.join(
            prose.from_markdown(source["desc"]),
            prose.titled("At higher levels", prose.from_markdown(source.get("higher_level", ""))),
            prose.titled("Materials", material),
            prose.titled(
                "School", source["school"]["name"] + (" (ritual)" if source["ritual"] else "")
            ),
            prose.listed("Classes", names(source["classes"])),
        ),
    }


def list_of(caster: Record) -> str:
    """The id of a class's spell list."""
    name: str = caster["index"]
    return "magic_user" if name == "wizard" else name


def _duration(source: Record) -> list[str]:
    english, italian = measures.bilingual(source["duration"])
    if source["concentration"]:
        return [f"Concentration, {english.lower()}", f"Concentrazione, {italian.lower()}"]
    return [english, italian]


def effects_of(source: Record) -> list[Record]:
    """What a spell does at its own level, or a cantrip at 1st."""
    labels, name = ours.load("srd"), source["index"]
    rolled = {} if name in labels["dice"]["manual"].split() else _rolled(source)
    parts = rolled | labels["spells"].get(name, {})
    if not parts:
        return []
    return [effects.from_labels(parts | _higher(source, parts), _save_ability(source))]


def _save_ability(source: Record) -> str | None:
    if "dc" in source:
        return ABILITIES[source["dc"]["dc_type"]["index"]]
    named = re.search(r"(\w+) saving throw", " ".join(source["desc"]).lower())
    return named[1] if named and named[1] in ABILITIES.values() else None


def _higher(source: Record, parts: Record) -> Record:
    """What each level of a higher slot adds, from the prose: some tables have only one row."""
    text = " ".join(source.get("higher_level", []))
    if more := _MORE_DICE.search(text):
        return {"higher": more[1]}
    if _MORE_TARGETS.search(text):
        return {"aim": "several", "number": parts.get("number", "1"), "higher": "1"}
    return {}


def _rolled(source: Record) -> Record:
    damage, healing = source.get("damage", {}), source.get("heal_at_slot_level")
    by_level = damage.get("damage_at_slot_level") or damage.get("damage_at_character_level")
    if not (by_level := by_level or healing):
        return {}
    dice, modifier, _ = by_level[min(by_level, key=int)].replace(" ", "").partition("+MOD")
    note = ours.label_of(source["index"], ours.load("srd")["spell_notes"], "")
    parts = {
        "aim": "several" if "area_of_effect" in source else "one",
        "adds_modifier": bool(modifier),
        "scale": "cantrip" if source["level"] == 0 else None,
        "note": note,
    }
    if healing:
        return parts | {"healing": dice, "affects": {"spares": ["undead", "construct"]}}
    return parts | {
        "needs_a_hit": "attack_type" in source,
        "damage": dice,
        "element": None if note == "mixed" else effects.element(damage["damage_type"]["index"]),
        "save": _SAVES.get(source.get("dc", {}).get("dc_success")),
    }
