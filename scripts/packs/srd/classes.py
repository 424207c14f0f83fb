"""5e classes."""

import ours
from output import Record
from srd import features, items, spells
from srd.database import ABILITIES, GAME, Tables, of_class, skills

_HIGHEST_LEVEL = 20
_HIGHEST_SPELL = 9
_BASE_THAC0 = 20
# A row counts the attacks that are added in every two rounds.
_PER_EXTRA_ATTACK = 2
# From the heaviest down.
_ARMOUR = {"all-armor": "plate", "medium-armor": "chain", "light-armor": "leather"}
# The source names a proficiency in the plural, which for these is not the id and an "s".
_PLURALS = {"crossbow-hand": "hand-crossbows", "crossbow-light": "crossbows-light"}


def convert(source: Record, tables: Tables) -> Record:
    labels, name = ours.load("srd"), source["index"]
    own = labels["classes"][name]
    proficiencies = {each["index"] for each in source["proficiencies"]}
    choice = source["proficiency_choices"][0]
    offered = skills([option["item"] for option in choice["from"]["options"]])
    return {
        "id": f"srd/class-{name}",
        "name": ours.bilingual("classes", name, source["name"]),
        "game": GAME,
        "hit_die": source["hit_die"],
        "last_hit_die": _HIGHEST_LEVEL,
        "highest_level": _HIGHEST_LEVEL,
        "levels_off": True,
        "levels": _rows(source, tables),
        "prime": own["prime"].split(),
        # With no tier at all, the prime requisite would change the XP earned.
        "xp_tiers": [{"percent": 0}],
        "armour": next((kind for key, kind in _ARMOUR.items() if key in proficiencies), "none"),
        "shield": "shields" in proficiencies,
        "weapons": _weapons(proficiencies, tables),
        "proficient_saves": [ABILITIES[each["index"]] for each in source["saving_throws"]],
        "check_choices": list(dict.fromkeys(own["checks"].split() + offered)),
        "checks_chosen": choice["choose"],
        "unarmoured_ability": own.get("unarmoured_ability"),
        **_casting(source, own),
        "gold": labels["start"]["gold"],
        "kit": _kit(own["kit"], labels["start"]["kit"]),
        "features": features.convert(source, tables),
    }


def _rows(source: Record, tables: Tables) -> list[Record]:
    extra_attacks = [
        feature["level"]
        for feature in of_class(source, tables["features"])
        if feature["name"].startswith("Extra Attack")
    ]
    rows = []
    for level, xp in zip(features.levels(source, tables), ours.load("srd")["xp"], strict=True):
        casting = level.get("spellcasting", {})
        gained = sum(first <= level["level"] for first in extra_attacks)
        rows.append(
            {
                "xp": xp,
                "thac0": _BASE_THAC0 - level["prof_bonus"],
                "slots": _slots(casting),
                "cantrips": casting.get("cantrips_known"),
                "spells_known": casting.get("spells_known"),
                "extra_attacks": gained * _PER_EXTRA_ATTACK,
            }
        )
    return rows


def _slots(casting: Record) -> list[int]:
    slots = [casting.get(f"spell_slots_level_{n}", 0) for n in range(1, _HIGHEST_SPELL + 1)]
    while slots and not slots[-1]:
        slots.pop()
    return slots


def _weapons(proficiencies: set[str], tables: Tables) -> list[str]:
    """A magic weapon goes with its base. None are listed for a class that has them all."""
    weapons = [each for each in tables["equipment"] if "weapon_range" in each]
    known = [each["index"] for each in weapons if proficiencies & _covering(each)]
    if len(known) == len(weapons):
        return []
    return [
        *(f"srd/item-{name}" for name in known),
        *(
            f"srd/magic-{each['index']}"
            for each in tables["magic_items"]
            if items.base_of(each) in known
        ),
    ]


def _covering(weapon: Record) -> set[str]:
    """The proficiencies that take in this weapon."""
    name = weapon["index"]
    return {f"{weapon['weapon_category'].lower()}-weapons", _PLURALS.get(name, f"{name}s")}


def _casting(source: Record, own: Record) -> Record:
    if "spellcasting" not in source:
        return {}
    return {
        "casting": "prepared",
        "spell_list": spells.list_of(source),
        "spell_ability": ABILITIES[source["spellcasting"]["spellcasting_ability"]["index"]],
        "levels_per_spell": own.get("levels_per_spell"),
        "first_spells": [f"srd/spell-{name}" for name in own["spells"].split()],
    }


def _kit(own: str, shared: dict[str, int]) -> list[str]:
    """An id stands once for each lot."""
    gear = own.split() + [name for name, lots in shared.items() for _ in range(lots)]
    return [f"srd/item-{name}" for name in gear]
