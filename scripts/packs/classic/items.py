"""Classic equipment and magic items."""

import ours
import prose
from classic import item_effects, knacks
from classic.fields import UNARMOURED, ascending, dice, item_id, magic_id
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
        "text": _facts(source),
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


def _facts(source: Record) -> str:
    """The source has no prose for equipment, so state the figures that have no field."""
    improvised = source.get("combat") or {}
    combat = improvised or source
    ranges = combat.get("missile_ranges") or {}
    capacity = source.get("capacity_coins")
    light = source.get("params", {})
    turns = light.get("burn_turns") or light.get("burn_turns_per_flask")
    return prose.join(
        f"Holds {capacity} coins." if capacity else "",
        f"Lights a {light['light_radius_feet']}' radius for {turns} turns." if turns else "",
        prose.titled("Damage as a weapon", improvised.get("damage", "")),
        prose.listed("Qualities", (each.replace("_", "-") for each in combat.get("qualities", []))),
        prose.listed(
            "Range",
            (
                f"{band} {ranges[band]['max_feet']}'"
                for band in ("short", "medium", "long")
                if ranges
            ),
        ),
    )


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
        "text": _magic_text(source),
    }


def _magic_text(source: Record) -> str:
    penalty = f"Cursed: {source['attack_bonus']} to attack and damage rolls."
    return prose.join(
        prose.from_wiki("\n".join(source["manual"]) or penalty),
        *(prose.titled(curse["name"], curse["prose"]) for curse in source["curses"]),
        prose.listed("Leads to", filter(None, map(_hoard_part, source["hoard_recipe"]))),
    )


def _hoard_part(entry: Record) -> str:
    if coins := entry["coins"]:
        return f"{dice(coins['dice'])} {coins['denomination']}"
    if entry["gems_dice"]:
        return f"{dice(entry['gems_dice'])} gems"
    if entry["jewellery_dice"]:
        return f"{dice(entry['jewellery_dice'])} pieces of jewellery"
    return ", ".join(
        f"{each['count']} × {' or '.join(each['categories']) or 'magic item'}"
        + "".join(f" (no {category}s)" for category in each["exclude"])
        for each in entry["magic"]
    )
