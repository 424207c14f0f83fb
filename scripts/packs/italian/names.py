"""Give every entry of the 5e pack its Italian name, from data/srd_names.toml."""

import re
from collections.abc import Iterator
from functools import cache

import ours
from output import Record

_SLOT = re.compile(r"\{(\w+)\}")
_FIGURE = r"\d+"


class MissingNames(Exception):
    """Some entries have no Italian name."""


def english_of(words: str | list[str]) -> str:
    return words if isinstance(words, str) else words[0]


def italian_of(words: str | list[str]) -> str:
    return words if isinstance(words, str) else words[1]


def add(pack: Record) -> None:
    """A name that already has both languages is left alone."""
    missing = set()
    for section, entry in _named(pack):
        english = entry.get("name")
        if not english or not isinstance(english, str):
            continue
        italian = translate(section, english)
        if italian is None:
            missing.add(f"[{section}] {english}")
        elif italian != english:
            entry["name"] = [english, italian]
    if missing:
        raise MissingNames(f"srd_names.toml lacks {'; '.join(sorted(missing))}")


def translate(section: str, english: str) -> str | None:
    names: dict[str, str] = ours.load("srd_names")[section]
    if english in names:
        return names[english]
    for pattern, template in _patterns(section):
        if found := pattern.fullmatch(english):
            parts = {slot: _part(section, slot, text) for slot, text in found.groupdict().items()}
            if all(parts.values()):
                return template.format_map(parts)
    return None


def _named(pack: Record) -> Iterator[tuple[str, Record]]:
    for section in ("monsters", "spells", "items", "notes"):
        for entry in pack.get(section, []):
            yield section, entry
            yield from (("abilities", ability) for ability in _abilities(entry))
    for owner in pack.get("classes", []) + pack.get("races", []):
        yield from (("features", feature) for feature in owner.get("features", []))


def _abilities(entry: Record) -> Iterator[Record]:
    for ability in (entry.get("attacks") or []) + (entry.get("effects") or []):
        yield ability
        yield from _abilities(ability)


@cache
def _patterns(section: str) -> list[tuple[re.Pattern[str], str]]:
    names = ours.load("srd_names")[section]
    return [(_compile(key), template) for key, template in names.items() if _SLOT.search(key)]


def _compile(key: str) -> re.Pattern[str]:
    # Splitting leaves the slots at the odd places.
    pieces = (
        f"(?P<{piece}>{_FIGURE if piece == 'n' else '.+?'})" if place % 2 else re.escape(piece)
        for place, piece in enumerate(_SLOT.split(key))
    )
    return re.compile("".join(pieces))


def _part(section: str, slot: str, english: str) -> str | None:
    if slot == "n":
        return english
    if slot in ("name", "other"):
        return translate(section, english)
    parts: dict[str, str] = ours.load("srd_names")["parts"][slot]
    return parts.get(english)
