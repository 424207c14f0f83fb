"""Classic distances and times, as words in both languages."""

import ours
from classic.effects import UnknownShape
from output import Record

_UNITS = {"round": ("round", "round"), "turn": ("turno", "turni"), "day": ("giorno", "giorni")}


def metres(feet: int) -> str:
    return f"{feet * 3 / 10:g} m".replace(".", ",")


def movement(modes: list[Record]) -> list[str]:
    english, italian = [], []
    for mode in modes:
        rate, in_combat = mode["rate_feet"], mode["encounter_rate_feet"]
        manner = mode["descriptor"] or ""
        modo = manner and ours.load("italian")["classic_movement"][manner]
        english.append(f"{rate}' ({in_combat}') {manner}".strip())
        italian.append(f"{metres(rate)} ({metres(in_combat)}) {modo}".strip())
    return [", ".join(english), ", ".join(italian)] if modes else []


def spell_range(english: str, figures: Record) -> list[str]:
    if italian := ours.load("italian")["classic_ranges"].get(english):
        return [english, italian]
    feet, per_level = figures["feet"], figures["per_level_feet"]
    if not feet and not per_level:
        raise UnknownShape(english)
    parts = [feet and metres(feet), per_level and f"{metres(per_level)} per livello"]
    around = " attorno all'incantatore" if english.endswith("around the caster") else ""
    return [english, " + ".join(filter(None, parts)) + around]


def spell_duration(english: str, figures: Record) -> list[str]:
    if italian := ours.load("italian")["classic_durations"].get(english):
        return [english, italian]
    if limit := figures["concentration_cap_amount"]:
        longest = _time(limit, figures["concentration_cap_unit"])
        return [english, f"Concentrazione (fino a {longest})"]
    if figures["kind"] != "fixed":
        raise UnknownShape(english)
    amount, per_level = figures["dice"] or figures["amount"], figures["per_level"]
    if not amount:
        return [english, f"{_time(per_level, figures['unit'])} per livello"]
    more = f" + {per_level} per livello" if per_level else ""
    return [english, _time(amount, figures["unit"]) + more]


def _time(amount: int | str, unit: str) -> str:
    one, many = _UNITS[unit]
    return f"{amount} {one if amount == 1 else many}"
