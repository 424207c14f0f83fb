"""The parts of an effect that spells, monsters and items share."""

import re

import ours
from output import Record

_ELEMENTS = "acid cold fire force lightning necrotic poison psychic radiant thunder"


def element(damage_type: str) -> str | None:
    """None for the damage of a weapon."""
    return damage_type if damage_type in _ELEMENTS.split() else None


def resisted(text: str) -> list[str]:
    """The elements that this text gives resistance to."""
    return [
        kind
        for kind in re.findall(r"resistance (?:to|against) (\w+) damage", text)
        if element(kind)
    ]


def note(*keys: str) -> list[str]:
    """These standard notes as one sentence, in each language."""
    notes = [ours.load("srd")["notes"][key] for key in keys if key]
    return [_sentence(*clauses) for clauses in zip(*notes, strict=True)]


def _sentence(first: str, *rest: str) -> str:
    clauses = [first, *(clause[0].lower() + clause[1:] for clause in rest)]
    return "; ".join(clause.removesuffix(".") for clause in clauses) + "."


def from_labels(parts: Record, ability: str | None = None) -> Record:
    """An effect from the short form that data/srd.toml uses."""
    save, keys = parts.get("save"), parts.get("note", "")
    return parts | {
        "aim": None if parts.get("aim") == "one" else parts.get("aim"),
        "save": save and {"against": "spells", "halves": save == "halves", "ability": ability},
        "note": note(keys) if isinstance(keys, str) else note(*keys),
    }
