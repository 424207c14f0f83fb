"""First-edition weapons, armour and gear."""

import ours
from output import Record

_UNARMOURED = 10
_FEET_IN_THREE_METRES = 10


def convert() -> list[Record]:
    return [
        _item(kind, key, source)
        for kind, listed in ours.load("first_edition/items").items()
        for key, source in listed.items()
    ]


def item_id(key: str) -> str:
    return f"1e/item-{key}"


def item_ids(keys: str) -> list[str]:
    return [item_id(key) for key in keys.split()]


def _item(kind: str, key: str, source: Record) -> Record:
    item = {"id": item_id(key), "kind": kind, **source}
    if kind == "armour":
        item["unarmoured"] = _UNARMOURED
    if "ammunition" in item:
        item["ammunition"] = item_id(item["ammunition"])
    if "range" in item:
        item.setdefault("reach", "missile" if "ammunition" in item else "thrown")
        shooting = _shooting(item.pop("rate"), item.pop("range"))
        remarks = item.get("text", ["", ""])
        item["text"] = [" ".join(parts).strip() for parts in zip(shooting, remarks, strict=True)]
    return item


def _shooting(rate: str, feet: int) -> list[str]:
    metres = f"{feet * 3 / _FEET_IN_THREE_METRES:g}".replace(".", ",")
    return [
        f"Shots a round: {rate}. Range {feet}’, with −2 to hit for each further {feet}’.",
        f"Tiri per round: {rate}. Gittata {metres} m, con −2 per colpire ogni {metres} m in più.",
    ]
