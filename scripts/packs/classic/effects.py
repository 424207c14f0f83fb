"""The parts that the effects of classic spells, monsters and items share."""

from collections.abc import Iterable

import ours
from classic.fields import ascending
from output import Record


class UnknownShape(ValueError):
    """The source holds something that the converter would otherwise drop."""


def expect(found: Iterable[str], known: Iterable[str]) -> None:
    if unknown := set(found) - set(known):
        raise UnknownShape(", ".join(sorted(unknown)))


def written(section: str) -> Record:
    """Our own names, notes and effects."""
    entries: Record = ours.load("classic_effects")[section]
    return entries


def name(key: str) -> list[str]:
    words: list[str] = written("names")[key]
    return words


def filled(**fields: object) -> Record:
    return {key: value for key, value in fields.items() if value}


def save(against: str, outcome: str | None = None, modifier: int = 0) -> Record:
    expect([outcome or "negates"], ["negates", "half"])
    return filled(against=against, modifier=modifier, halves=outcome == "half")


def lasting(amount: str | int, unit: str) -> Record:
    return {"dice": str(amount), "unit": unit}


def with_held(conditions: Iterable[str]) -> list[str]:
    """The source has one condition for the paralysed and the held."""
    listed = list(conditions)
    return [*listed, "held"] if "paralysed" in listed else listed


def modifiers(sources: list[Record]) -> Record:
    return {key: value for source in sources for key, value in _modifier(source).items()}


def _modifier(source: Record) -> Record:
    value = source["value"]
    match source["kind"]:
        case "save_bonus" | "damage_reduction_per_die" if source["element"]:
            return {"resists": source["element"]}
        case "save_bonus":
            return {"saves": value}
        case "attack_bonus" | "damage_bonus" | "morale_bonus" | "ac_bonus" as kind:
            return {kind.removesuffix("_bonus"): value}
        case "attack_penalty_of_attackers":
            return {"ac": -value}
        case "ac_set":
            return {"least_ac": ascending(value)}
        case "ac_set_vs_missile":
            return {"least_ac_at_range": ascending(value)}
        case "weapon_damage_dice_bonus":
            return {"extra_damage": source["dice"]}
        case "damage_multiplier" | "melee_damage_multiplier" if value == 2:
            return {"doubles_damage": True}
        case "counts_as_magical":
            return {"enchants": True}
        case "missile_immunity_nonmagical":
            return {"stops_missiles": True}
    raise UnknownShape(source)
