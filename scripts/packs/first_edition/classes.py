"""First-edition classes, with their tables written out level by level."""

import ours
from first_edition.items import item_ids
from output import Record

_ABILITIES = ("str", "int", "wis", "dex", "con", "cha")
_LAST_ROW = 24
_XP_BONUS = 10
_XP_BONUS_SCORE = 16
# Keys of the data file that are not fields of a class.
_WORKING_KEYS = ("xp", "xp_bonus", "thief_lag")


def convert() -> list[Record]:
    data = ours.load("first_edition/classes")
    return [_class(key, source, data) for key, source in data["classes"].items()]


def class_id(key: str) -> str:
    return f"1e/class-{key}"


def scores(named: dict[str, int]) -> list[int]:
    return [named.get(ability, 0) for ability in _ABILITIES]


def _class(key: str, source: Record, data: Record) -> Record:
    last = source.get("highest_level", _LAST_ROW)
    return {
        "id": class_id(key),
        "game": "1e",
        **{field: value for field, value in source.items() if field not in _WORKING_KEYS},
        "requirements": scores(source["requirements"]),
        "xp_tiers": [_xp_tier(source.get("xp_bonus", []))],
        "weapons": item_ids(source.get("weapons", "")),
        "levels": [_row(source, level, data["thief_skills"]) for level in range(1, last + 1)],
        "levels_off": True,
        "kit": item_ids(f"{source['kit']} {data['common_kit']}"),
        "first_spells": [
            f"1e/{spell_list}-{name}"
            for spell_list, names in source.get("first_spells", {}).items()
            for name in names.split()
        ],
    }


def _xp_tier(abilities: list[str]) -> Record:
    """A class with no bonus has a tier too, or it would get the classic game's."""
    return {
        "minimums": scores(dict.fromkeys(abilities, _XP_BONUS_SCORE)),
        "percent": _XP_BONUS if abilities else 0,
    }


def _row(source: Record, level: int, thief_skills: Record) -> Record:
    row = {field: _at(steps, level) for field, steps in source["levels"].items()}
    if "thief_lag" in source:
        row["skills"] = _at(thief_skills, max(1, level - source["thief_lag"]))
    return {"xp": _xp(source["xp"], level), **row}


def _xp(written: list[int], level: int) -> int:
    """Past the levels that are written, each costs as much as the last."""
    if level <= len(written):
        return written[level - 1]
    return written[-1] + (level - len(written)) * (written[-1] - written[-2])


def _at(steps: Record, level: int) -> object:
    reached = [first for first in steps if int(first) <= level]
    return steps[max(reached, key=int)] if reached else None
