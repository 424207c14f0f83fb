"""Tell whether an Italian text can be the whole translation of an English one."""

import re

from italian import clean

_DICE = re.compile(r"\b\d+d\d+")
_DIFFICULTY = re.compile(
    r"\b(?:DC|CD) (?:del tiro salvezza (?:sull'\w+ )?)?(?:è )?(?:pari a )?(\d+)\b(?! \+)"
)
# Italian runs longer, and says "the caster" for "you".
_SHORTEST = 0.85
_LONGEST = 1.8
_SLACK = 60


def agrees(english: str, italian: str) -> bool:
    """It has the same figures, and is not cut short, run into something else or fallen apart."""
    return (
        _figures(english) == _figures(italian)
        and _SHORTEST * len(english) <= len(italian) <= _LONGEST * len(english) + _SLACK
        and not clean.has_scraps(italian)
    )


def _figures(text: str) -> set[str]:
    return {*_DICE.findall(text), *_DIFFICULTY.findall(text)}
