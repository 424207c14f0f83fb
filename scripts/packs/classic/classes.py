"""Classic character classes."""

import ours
import prose
from classic import knacks, summaries
from classic.fields import item_id, saves, spell_id
from output import Record

_ABILITIES = {
    "str": "strength",
    "int": "intelligence",
    "wis": "wisdom",
    "dex": "dexterity",
    "con": "constitution",
    "cha": "charisma",
}
_SKILLS = (
    "pick_pockets",
    "open_locks",
    "find_remove_treasure_traps",
    "move_silently",
    "hide_in_shadows",
    "hear_noise",
    "climb_sheer_surfaces",
)
_HEAVIEST_ARMOUR = {"any": "plate", "leather_only": "leather", "none": "none"}
_PROGRESSIONS = {"cleric": "cleric", "thief": "thief", "magic_user": "magic-user"}


def convert(source: Record, weapons: dict[str, list[str]]) -> Record:
    name = source["id"]
    abilities = {ability["tag"]: ability["params"] for ability in source["abilities"]}
    magic = abilities.get("divine_magic") or abilities.get("arcane_magic") or {}
    hit_dice = [level["hit_dice"] for level in source["progression"]]
    labels = ours.load("classic")
    first_spells = labels["first_spells"].get(magic.get("spell_list"), "")

    def chance_in_six(tag: str) -> int:
        return int(abilities[tag]["chance_in_six"]) if tag in abilities else 1

    return {
        "id": f"classic/class-{name}",
        "name": ours.bilingual("classes", name, source["name"]),
        "hit_die": source["hit_die"],
        "last_hit_die": hit_dice[-1]["count"],
        "flat_hp": hit_dice[-1]["bonus"] - hit_dice[-2]["bonus"],
        "requirements": _scores(source["requirements"]),
        "prime": [_ABILITIES[ability] for ability in source["prime_requisites"]],
        "xp_tiers": [
            {"minimums": _scores(tier["minimums"]), "percent": tier["modifier_pct"]}
            for tier in source["xp_tiers"]
        ],
        "armour": _HEAVIEST_ARMOUR[source["armour"]["kind"]],
        "shield": source["armour"]["shields_allowed"],
        "weapons": _allowed(source["weapons"], weapons),
        "progression": _PROGRESSIONS.get(name, "fighter"),
        "levels": _levels(source, abilities.get("read_languages")),
        "casting": "slots" if magic else "",
        "spell_list": magic.get("spell_list"),
        "turns_undead": "turn_undead" in abilities,
        "listen": chance_in_six("listening_at_doors"),
        "secret_doors": chance_in_six("detect_secret_doors"),
        "room_traps": chance_in_six("detect_room_traps"),
        "features": [
            {
                "name": ours.bilingual("features", ability["tag"], ability["name"]),
                "level": ability["params"].get("min_level", 1),
                "text": summaries.text(
                    "features", ability["tag"], prose.from_wiki(ability["prose"])
                ),
            }
            for ability in source["abilities"]
        ],
        "knacks": knacks.of_class(abilities),
        "kit": [item_id(item) for item in labels["kits"][name].split()],
        "first_spells": [spell_id(spell) for spell in first_spells.split()],
    }


def _scores(minimums: dict[str, int]) -> list[int]:
    return [minimums.get(ability, 0) for ability in _ABILITIES]


def _allowed(rule: Record, weapons: dict[str, list[str]]) -> list[str]:
    if rule["kind"] == "any":
        return []
    named_are_allowed = rule["kind"] == "allowed"
    bases = [base for base in weapons if (base in rule["weapon_ids"]) == named_are_allowed]
    return [weapon for base in bases for weapon in weapons[base]]


def _skills(row: Record, reading: Record | None) -> list[int]:
    chances = [row[skill] for skill in _SKILLS]
    if reading and row["level"] >= reading["min_level"]:
        # Catch Object and Acrobatics come between, and a classic thief has neither.
        return [*chances, 0, 0, reading["pct"]]
    return chances


def _levels(source: Record, reading: Record | None) -> list[Record]:
    skills = {row["level"]: _skills(row, reading) for row in source["thief_skills"]}
    return [
        {
            "xp": level["xp"],
            "thac0": level["thac0"],
            "saves": saves(level["saves"]),
            "slots": level["spell_slots"],
            "skills": skills.get(level["level"]),
        }
        for level in source["progression"]
    ]
