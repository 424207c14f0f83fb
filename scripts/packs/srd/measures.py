"""5e distances and times in Italian."""

import re

_METRES_PER_FOOT = 0.3
_KILOMETRES_PER_MILE = 1.5
_WORDS = {
    "Instantaneous": "Istantanea",
    "Self": "Incantatore",
    "Sight": "Vista",
    "Special": "Speciale",
    "Touch": "Contatto",
    "Unlimited": "Illimitata",
    "Until dispelled": "Finché non viene dissolto",
}
# In the singular and the plural.
_TIMES = {
    "action": ("azione", "azioni"),
    "bonus action": ("azione bonus", "azioni bonus"),
    "reaction": ("reazione", "reazioni"),
    "round": ("round", "round"),
    "minute": ("minuto", "minuti"),
    "hour": ("ora", "ore"),
    "day": ("giorno", "giorni"),
}


def bilingual(english: str) -> list[str]:
    return [english, in_italian(english)]


def in_italian(english: str) -> str:
    """A range, a speed or a time, such as "Touch", "30 ft." or "Up to 1 hour"."""
    if english.startswith("Up to "):
        return f"Fino a {in_italian(english.removeprefix('Up to '))}"
    measure = re.fullmatch(r"(\d+) (.+?)s?", english)
    if not measure:
        return _WORDS[english]
    number, unit = int(measure[1]), measure[2]
    if unit in ("feet", "ft."):
        return f"{_decimal(number * _METRES_PER_FOOT)} m"
    if unit == "mile":
        return f"{_decimal(number * _KILOMETRES_PER_MILE)} km"
    one, many = _TIMES[unit]
    return f"{number} {one if number == 1 else many}"


def _decimal(number: float) -> str:
    return f"{number:g}".replace(".", ",")
