"""5e equipment and magic items."""

import math
import re

import ours
import prose
from output import Record
from srd import effects, knacks, spells
from srd.attacks import WEAPON_TYPES
from srd.database import names

_COPPER = {"cp": 1, "sp": 10, "ep": 50, "gp": 100, "pp": 1000}
_COINS_PER_POUND = 10
_UNARMOURED = 10
_MOST_DEXTERITY = {"Medium": 2, "Heavy": 0}
# What a class must be allowed, to wear armour of each category.
_WORN_AS = {"Light": "leather", "Medium": "chain", "Heavy": "plate"}
_SUPPLIES = {"torch": "torch", "rations-1-day": "ration", "oil-flask": "oil", "waterskin": "water"}
# The ordinary item behind a magic one. The first phrase found in its brackets wins.
_BASES = {
    "any sword": "longsword",
    "any axe": "battleaxe",
    "any": "longsword",
    "medium": "chain-mail",
    "plate": "plate-armor",
    "studded leather": "studded-leather-armor",
}


def convert(equipment: list[Record], magic: list[Record], spell_list: list[Record]) -> list[Record]:
    mundane = {each["index"]: _mundane(each) for each in equipment}
    known = {each["index"]: each for each in spell_list}
    return [
        *mundane.values(),
        *(_magic(each, mundane) | {"activation": _activation(each, known)} for each in magic),
    ]


def _mundane(source: Record) -> Record:
    name, lot = source["index"], source.get("quantity", 1)
    item = {
        "id": f"srd/item-{name}",
        "name": ours.bilingual("srd_items", name, source["name"]),
        "kind": "gear",
        "cost": int(source["cost"]["quantity"]) * _COPPER[source["cost"]["unit"]],
        # Halves go up, or arrows would weigh nothing.
        "weight": math.floor(source.get("weight", 0) * _COINS_PER_POUND / lot + 0.5),
        "lot": lot,
        "supply": _SUPPLIES.get(name),
        "text": _facts(source),
    }
    if name == "shield":
        return item | {"kind": "shield", "ac": source["armor_class"]["base"]}
    if "armor_class" in source:
        return item | _armour(source)
    if "weapon_range" in source:
        return item | _weapon(source)
    if source.get("gear_category", {}).get("index") == "ammunition":
        return item | {"kind": "ammunition"}
    return item


def _armour(source: Record) -> Record:
    (armour,) = ours.labels_of(source["index"], ours.load("srd")["worn"])
    worn_as = _WORN_AS[source["armor_category"]]
    return {
        "kind": "armour",
        "ac": source["armor_class"]["base"],
        "unarmoured": _UNARMOURED,
        "most_dexterity": _MOST_DEXTERITY.get(source["armor_category"]),
        "armour": armour,
        "worn_as": None if worn_as == armour else worn_as,
    }


def _weapon(source: Record) -> Record:
    properties = names(source["properties"])
    damage = source.get("damage")
    shoots = ours.label_of(source["index"], ours.load("srd")["ammunition"], "")
    reach = "missile"
    if source["weapon_range"] == "Melee":
        reach = "thrown" if "Thrown" in properties else "melee"
    return {
        "kind": "weapon",
        "damage": damage and damage["damage_dice"],
        "weapon": WEAPON_TYPES[damage["damage_type"]["index"]] if damage else "blunt",
        "reach": reach,
        "two_handed": "Two-Handed" in properties,
        "finesse": "Finesse" in properties,
        "ammunition": shoots and f"srd/item-{shoots}",
    }


def _facts(source: Record) -> str:
    distance = source.get("throw_range") or source.get("range", {})
    speed, strength = source.get("speed"), source.get("str_minimum")
    contents = (
        f"{each['quantity']} × {each['item']['name']}" for each in source.get("contents", [])
    )
    return prose.join(
        prose.from_markdown(source.get("desc", []) + source.get("special", [])),
        prose.titled("Category", source.get("category_range") or source.get("armor_category", "")),
        prose.listed("Properties", names(source.get("properties", []))),
        prose.titled("In two hands", source.get("two_handed_damage", {}).get("damage_dice", "")),
        prose.titled(
            "Range", "{normal}/{long} ft.".format(**distance) if "long" in distance else ""
        ),
        f"Needs Strength {strength}." if strength else "",
        "Disadvantage on Stealth." if source.get("stealth_disadvantage") else "",
        prose.listed("Contents", contents, "; "),
        prose.titled("Speed", f"{speed['quantity']:g} {speed['unit']}" if speed else ""),
        prose.titled("Capacity", source.get("capacity", "")),
    )


def _magic(source: Record, mundane: dict[str, Record]) -> Record:
    labels, name = ours.load("srd"), source["index"]
    text = prose.from_markdown(source["desc"])
    base = mundane.get(base_of(source), {})
    if base.get("kind") == "weapon":
        finesse = base["finesse"] or "has the finesse property" in text
        figures = base | {"bonus": _bonus(text, "attack"), "finesse": finesse}
    elif base.get("kind") in ("armour", "shield"):
        # The arrow-catching shield's bonus holds only against missiles.
        figures = base | {"bonus": 0 if name == "arrow-catching-shield" else _bonus(text, "AC")}
        if text.startswith("Armor (") and "medium" in text.partition(")")[0]:
            # Chain mail stands in for armour that need not be heavy.
            figures["worn_as"] = None
    else:
        figures = {
            "kind": "ammunition" if name == "arrow-of-slaying" else "magic",
            "ac": _bonus(text, "AC") if name in labels["protective"] else 0,
            "bonus": _bonus(text, "attack") if name.startswith("ammunition-") else 0,
        }
    return figures | {
        "id": f"srd/magic-{name}",
        "name": source["name"],
        "magic": True,
        "cost": 0,
        "lot": 1,
        "knacks": knacks.convert(name, text),
        "text": text,
    }


def _activation(source: Record, known: dict[str, Record]) -> Record | None:
    labels, name = ours.load("srd"), source["index"]
    if name.startswith("spell-scroll"):
        return {"usage": "read"}
    if name.startswith(("potion-", "philter-")):
        parts = labels["potions"].get(name)
        if name.startswith("potion-of-resistance-"):
            # The app's own resistance takes 1 from each die, where this halves.
            hour = {"dice": "1", "unit": "hour"}
            parts = {"condition": "other", "lasts": hour, "note": "resistance"}
        return {"usage": "drink", "effects": [effects.from_labels(parts)] if parts else []}
    charges = re.search(r"has (\d+) charges", " ".join(source["desc"]))
    if name.startswith("wand-") and charges:
        spell = labels["wands"].get(name)
        cast = spells.effects_of(known[spell]) if spell else []
        return {"charges": charges[1], "effects": [_from_wand(each, source) for each in cast]}
    return None


def _from_wand(effect: Record, wand: Record) -> Record:
    """A wand has no slot to raise its spell with, and a DC of its own."""
    dc = re.search(r"save DC (\d+)", " ".join(wand["desc"]))
    save = effect["save"] | {"dc": int(dc[1])} if dc else effect["save"]
    return effect | {"save": save, "higher": None, "higher_missiles": None}


def base_of(magic: Record) -> str:
    """The index of the ordinary item behind a magic one, if it has one."""
    named = _base(prose.from_markdown(magic["desc"]))
    return ours.label_of(magic["index"], ours.load("srd")["bases"], named)


def _base(text: str) -> str:
    """The equipment named by an opening such as "Weapon (dagger), rare"."""
    opening = re.match(r"(?:Weapon|Armor) \(([^)]+)\)", text)
    if not opening or "ammunition" in opening[1]:
        return ""
    named = opening[1].replace(" ", "-")
    return next((base for phrase, base in _BASES.items() if phrase in opening[1]), named)


def _bonus(text: str, applies_to: str) -> int:
    bonus = re.search(rf"\+(\d) bonus to {applies_to}", text)
    return int(bonus[1]) if bonus else 0
