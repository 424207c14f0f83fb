"""The notation for a spell's times and distances, which the head of each data file explains."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from output import Record

_KEYWORDS = {
    "special": ["Special", "Speciale"],
    "self": ["The caster", "L'incantatore"],
    "touch": ["Touch", "Contatto"],
    "here": ["Where the caster is", "Dove si trova l'incantatore"],
    "unlimited": ["Unlimited", "Illimitata"],
    "instant": ["Instant", "Un istante"],
    "permanent": ["Permanent", "Permanente"],
    "concentration": ["Concentration", "Concentrazione"],
    "triggered": ["Until set off", "Finché non scatta"],
}
_SHAPES = {
    None: ("{}", "{}"),
    "radius": ("{} radius", "raggio di {}"),
    "square": ("{} square", "quadrato di {}"),
    "cube": ("{} cube", "cubo di {}"),
    "cone": ("{} cone", "cono di {}"),
    "path": ("{} path", "fascia lunga {}"),
    "width": ("{} wide", "larghezza di {}"),
}


class _Metric(NamedTuple):
    english: str
    italian: str
    factor: Decimal


_METRIC = {
    "ft": _Metric("'", "m", Decimal("0.3")),
    "sq ft": _Metric(" sq ft", "m²", Decimal("0.09")),
    "cu ft": _Metric(" cu ft", "m³", Decimal("0.027")),
    "mile": _Metric(" mile", "km", Decimal("1.5")),
    "sq mile": _Metric(" sq mile", "km²", Decimal("2.25")),
    "lb": _Metric(" lb", "kg", Decimal("0.5")),
}
# In Italian, for one and for many.
_COUNTED = {
    "second": ("secondo", "secondi"),
    "segment": ("segmento", "segmenti"),
    "round": ("round", "round"),
    "turn": ("turno", "turni"),
    "hour": ("ora", "ore"),
    "day": ("giorno", "giorni"),
    "creature": ("creatura", "creature"),
    "person": ("persona", "persone"),
    "object": ("oggetto", "oggetti"),
    "target": ("bersaglio", "bersagli"),
}
_CLOCK_UNITS = {"round", "turn", "hour", "day"}
_SHORTER_THAN_A_ROUND = {"second", "segment"}
_MINUTES = {"round": 1, "turn": 10}

_TERM = re.compile(
    rf"(?:(?P<shape>{'|'.join(filter(None, _SHAPES))}) )?"
    r"(?P<amount>\d+d\d+(?:\+\d+)?|\d+-\d+|\d+(?:\.\d+)?(?: x \d+)*) "
    rf"(?P<unit>{'|'.join([*_METRIC, *_COUNTED])})s?"
    r"(?:(?P<per_level>/level)|/(?P<levels>\d+) levels|(?P<each> each))?"
)


@dataclass(frozen=True)
class _Term:
    shape: str | None
    amount: str
    unit: str
    # The amount is for every so many levels, or fixed if this is 0.
    levels: int
    each: bool


def words(notation: str) -> list[str]:
    """A keyword or a measure, in English and Italian."""
    if notation in _KEYWORDS:
        return _KEYWORDS[notation]
    measure, _, limit = notation.partition(", max ")
    terms = _terms(measure)
    english, italian = " + ".join(map(_english, terms)), " + ".join(map(_italian, terms))
    if limit:
        english += f", up to {_english(_term(limit))}"
        italian += f", fino a {_italian(_term(limit))}"
    return [english, italian[0].upper() + italian[1:]]


def on_the_clock(duration: str) -> Record:
    """A spell's fields for the game clock, or none for a duration that it cannot count."""
    if duration in _KEYWORDS:
        return {}
    terms = _terms(duration)
    units = {term.unit for term in terms}
    if not units <= _CLOCK_UNITS | _SHORTER_THAN_A_ROUND:
        raise ValueError(f"not a duration: {duration!r}")
    if units <= _SHORTER_THAN_A_ROUND and not any(term.levels for term in terms):
        return {"lasts": "1", "unit": "round"}
    if not units <= _CLOCK_UNITS or any(term.levels > 1 for term in terms):
        return {}
    if len(units) > 1:
        terms = [_in_minutes(term) for term in terms]
    return {
        "lasts": "+".join(term.amount for term in terms if not term.levels),
        "lasts_per_level": sum(int(term.amount) for term in terms if term.levels),
        "unit": terms[0].unit,
    }


def _in_minutes(term: _Term) -> _Term:
    """The clock takes one unit, and in this edition a round is a minute."""
    minutes = int(term.amount) * _MINUTES[term.unit]
    return _Term(None, str(minutes), "minute", term.levels, each=False)


def _terms(measure: str) -> list[_Term]:
    return [_term(text) for text in measure.split(" + ")]


def _term(text: str) -> _Term:
    found = _TERM.fullmatch(text)
    if not found:
        raise ValueError(f"unknown notation: {text!r}")
    levels = 1 if found["per_level"] else int(found["levels"] or 0)
    return _Term(found["shape"], found["amount"], found["unit"], levels, bool(found["each"]))


def _english(term: _Term) -> str:
    suffix = _METRIC[term.unit].english if term.unit in _METRIC else f" {term.unit}"
    if term.amount != "1" and (term.unit in _COUNTED or term.unit.endswith("mile")):
        suffix += "s"
    text = " × ".join(side + suffix for side in term.amount.split(" x "))
    rate = {0: "", 1: " per level"}.get(term.levels, f" per {term.levels} levels")
    return _SHAPES[term.shape][0].format(text) + rate + (" each" if term.each else "")


def _italian(term: _Term) -> str:
    if term.unit in _METRIC:
        metric = _METRIC[term.unit]
        sides = (_converted(side, metric.factor) for side in term.amount.split(" x "))
        text = f"{' × '.join(sides)} {metric.italian}"
    else:
        one, many = _COUNTED[term.unit]
        text = f"{term.amount} {one if term.amount == '1' else many}"
    rate = {0: "", 1: " per livello"}.get(term.levels, f" ogni {term.levels} livelli")
    return _SHAPES[term.shape][1].format(text) + rate + (" ciascuno" if term.each else "")


def _converted(amount: str, factor: Decimal) -> str:
    if "d" in amount:
        return f"{amount} × {_with_comma(factor)}"
    return _with_comma(Decimal(amount) * factor)


def _with_comma(number: Decimal) -> str:
    return f"{round(number, 2).normalize():f}".replace(".", ",")
