"""Classic equipment and magic items."""

import ours
from classic import item_effects, item_texts, knacks
from classic.fields import UNARMOURED, ascending, item_id, magic_id
from output import Record

_GROUPS = ("weapons", "armour", "ammunition", "gear")
_ARMOUR_TYPES = {"leather": "leather", "chainmail": "chain", "plate_mail": "plate"}
_AMMUNITION = {
    "crossbow": "crossbow_bolts",
    "long_bow": "arrows",
    "short_bow": "arrows",
    "sling": "sling_stones",
}
_SUPPLIES = {
    "torch": "torch",
    "rations_iron": "ration",
    "rations_standard": "ration",
    "oil_flask": "oil",
    "waterskin": "water",
}
# The source gives these free stones one at a time, which would leave a kit with a single shot.
_LOTS = {"sling_stones": 20}
_ELEMENTS = {"sword_plus_1_flaming": "fire"}


def convert(equipment: Record, magic: Record, monsters: list[Record]) -> list[Record]:
    mundane = {each["id"]: _mundane(each) for group in _GROUPS for each in equipment[group]}
    return [*mundane.values(), *(_magic(each, mundane, monsters) for each in magic["items"])]


def weapons_by_base(equipment: Record, magic: Record) -> dict[str, list[str]]:
    """Each ordinary weapon with its silver and magic forms, which the same classes may use."""
    weapons: dict[str, list[str]] = {}
    for weapon in equipment["weapons"]:
        weapons.setdefault(weapon["id"].removeprefix("silver_"), []).append(item_id(weapon["id"]))
    for item in magic["items"]:
        if item["base_item_id"] in weapons:
            weapons[item["base_item_id"]].append(magic_id(item["id"]))
    return weapons


def _mundane(source: Record) -> Record:
    name = source["id"]
    english = ours.load("classic")["item_names"].get(name, source["name"])
    item = {
        "id": item_id(name),
        "name": ours.bilingual("classic_items", name, english),
        "kind": source["item_type"],
        "cost": source["cost_gp"] * 100,
        "weight": source.get("weight_coins"),
        "lot": _LOTS.get(name, source.get("lot_size", 1)),
        "silver": source.get("material") == "silver",
        "supply": _SUPPLIES.get(name),
        "activation": item_effects.thrown(source),
        "text": item_texts.mundane(source),
    }
    if name == "shield":
        return item | {"kind": "shield", "ac": source["ac_bonus"]}
    if item["kind"] == "armour":
        return item | {
            "ac": ascending(source["ac"]),
            "unarmoured": UNARMOURED,
            "armour": _ARMOUR_TYPES[name],
        }
    if item["kind"] == "weapon":
        return item | _weapon(source)
    return item


def _weapon(source: Record) -> Record:
    name, qualities = source["id"], source["qualities"]
    reach = "missile"
    if "melee" in qualities:
        reach = "thrown" if "missile" in qualities else "melee"
    return {
        "damage": source["damage"],
        "weapon": "blunt" if "blunt" in qualities else ours.weapon_type(name),
        "reach": reach,
        "two_handed": "two_handed" in qualities,
        "ammunition": item_id(_AMMUNITION[name]) if name in _AMMUNITION else "",
    }


def _magic(source: Record, mundane: dict[str, Record], monsters: list[Record]) -> Record:
    base = mundane.get(source["base_item_id"], {})
    if source["category"] == "armour":
        base = base or mundane["chainmail"]
        figures = base | {"bonus": source["ac_bonus"], "weight": base["weight"] // 2}
        if source["ac_set"] is not None:
            # Cursed to give no protection at all.
            figures["ac"] = ascending(source["ac_set"]) if base["kind"] == "armour" else 0
    elif base.get("kind") in ("weapon", "ammunition"):
        figures = base | {"bonus": source["attack_bonus"]}
    else:
        figures = {
            "kind": "magic",
            "weight": source["weight_coins"],
            "ac": source["ac_bonus"],
            "bonus": source["attack_bonus"],
        }
    return figures | {
        "id": magic_id(source["id"]),
        "name": ours.bilingual("classic_magic_items", source["id"], source["name"]),
        "magic": True,
        "cost": 0,
        "lot": 1,
        "found": source["quantity_dice"],
        "knacks": knacks.of_item(source, monsters),
        "element": _ELEMENTS.get(source["id"]),
        "activation": item_effects.activation(source),
        "text": item_texts.magic(source),
    }
