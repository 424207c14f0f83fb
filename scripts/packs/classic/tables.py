"""Classic turning, monster, treasure and encounter tables."""

import re

from classic.fields import dice, magic_id, monster_id, saves
from output import Record

_LAST_RANK = 21
# The source has this rule in its code, not in its data files.
_XP_PER_DIE_BEYOND = 250
_COINS = {"cp": "copper", "sp": "silver", "ep": "electrum", "gp": "gold", "pp": "platinum"}
# Adventuring parties have no stat blocks, so human monsters stand in for them.
_PARTIES = {
    "basic": ["veteran_1", "veteran_2", "acolyte", "medium"],
    "expert": ["veteran_3", "noble"],
}


def combat(source: Record) -> Record:
    turning = [row["cells"] for row in source["turning"]["rows"]]
    ranks = [(0, False)]
    ranks += [(count, plus) for count in range(1, _LAST_RANK + 1) for plus in (False, True)]
    return {
        "turning": {"columns": list(turning[0]), "rows": [list(row.values()) for row in turning]},
        "monster_ranks": [_rank(source, count, plus) for count, plus in ranks],
        "xp_per_die_beyond": _XP_PER_DIE_BEYOND,
    }


def _rank(source: Record, hit_dice: int, plus: bool) -> Record:
    def last_reached(rows: list[Record], label: str) -> Record:
        return [row for row in rows if _lowest_rank(row[label]) <= (hit_dice, plus)][-1]

    award = last_reached(source["xp_awards"], "label")
    return {
        "hit_dice": hit_dice,
        "plus": plus,
        "xp": award["base"],
        "special_xp": award["bonus"],
        "thac0": last_reached(source["attack_matrix"]["rows"], "hd_label")["thac0"],
        "saves": saves(last_reached(source["monster_saves"], "label")["saves"]),
    }


def _lowest_rank(label: str) -> tuple[int, bool]:
    """Where a band such as "7+ to 9" starts. A label in words, such as "Up to 1", starts at 0."""
    start = re.match(r"(\d+)(\+?)", label)
    return (int(start[1]), bool(start[2])) if start else (0, False)


def treasure(source: Record, magic: Record) -> Record:
    weights = {row["category"]: _expert_odds(row) for row in source["magic_item_types"]["rows"]}
    return {
        "treasure": [
            {
                "letter": hoard["letter"],
                "entries": [
                    {"chance": entry["chance_pct"] or 100, **part, "group": position > 0}
                    for entry in hoard["entries"]
                    for position, part in enumerate(_parts(entry, list(weights)))
                ],
            }
            for hoard in source["treasure_types"]
        ],
        "gems": [
            band["value_gp"]
            for band in source["gems"]["bands"]
            for _ in range(band["roll_min"], band["roll_max"] + 1)
        ],
        "jewellery": dice(source["gems"]["jewellery_dice"]),
        "magic": [
            {
                "category": table["category"],
                "weight": weights[table["category"]],
                "items": [
                    "+".join(map(magic_id, row["item_ids"]))
                    for row in table["rows"]
                    for _ in range(_expert_odds(row))
                ],
            }
            for table in magic["sub_tables"]
        ],
    }


def _expert_odds(row: Record) -> int:
    return int(row["expert_max"] - row["expert_min"] + 1)


def _parts(entry: Record, categories: list[str]) -> list[Record]:
    if coins := entry["coins"]:
        return [{"kind": _COINS[coins["denomination"]], "amount": dice(coins["dice"])}]
    for kind in ("gems", "jewellery"):
        if amount := entry[f"{kind}_dice"]:
            return [{"kind": kind, "amount": dice(amount)}]
    return [
        {
            "kind": "magic",
            "amount": dice(part["count_dice"] or part["count"]),
            "categories": _allowed(part, categories),
        }
        for part in entry["magic"]
    ]


def _allowed(part: Record, categories: list[str]) -> list[str]:
    excluded = set(part["exclude"])
    # Swords have a category of their own, but "no weapons" rules them out too.
    if "weapon" in excluded:
        excluded.add("sword")
    if excluded:
        return [category for category in categories if category not in excluded]
    return list(part["categories"])


def encounters(source: Record) -> list[Record]:
    return [
        {"level": table["min_level"], "rows": [_encounter(row) for row in table["rows"]]}
        for table in source["tables"]
    ]


def _encounter(row: Record) -> Record:
    entry = row["entry"]
    names = entry["monster_ids"] if entry["kind"] == "monster" else _PARTIES[entry["party_kind"]]
    return {
        "monsters": [monster_id(name) for name in names],
        "number": dice(row["count_dice"] or row["count_fixed"]),
    }
