"""First-edition spells."""

import re

import ours
from first_edition import measures
from output import Record

# Each data file, and its list in the pack.
_LISTS = {
    "cleric": "cleric",
    "druid": "druid",
    "magic-user": "magic_user",
    "illusionist": "illusionist",
}
_COMPONENTS = {"V": "verbal", "S": "somatic", "M": "material"}
_SAVES = {
    "none": ["None", "Nessuno"],
    "negates": ["Negates", "Annulla"],
    "half": ["Halves", "Dimezza"],
    "reverse": ["None; negates the reversed form", "Nessuno; annulla la forma inversa"],
    "special": ["Special", "Speciale"],
}
_FIGURES = {"level", "components", "casting", "range", "duration", "area", "save"}
_PASSED_THROUGH = ("reversed", "cost", "effects", "reversed_effects")
_KEYS = {*_FIGURES, *_PASSED_THROUGH, "italian", "summary"}


def convert() -> list[Record]:
    spells = []
    for file in _LISTS:
        for name, source in ours.load(f"first_edition/{file}").items():
            try:
                spells.append(_spell(file, name, source))
            except (KeyError, ValueError) as error:
                error.add_note(f"in the {file} spell {name}")
                raise
    return spells


def _spell(file: str, name: str, source: Record) -> Record:
    if unknown := source.keys() - _KEYS:
        raise ValueError(f"unknown keys: {sorted(unknown)}")
    return {
        "id": f"1e/{file}-{_kebab(name)}",
        "name": name if source["italian"] == name else [name, source["italian"]],
        "level": source["level"],
        "lists": [_LISTS[file]],
        "range": measures.words(source["range"]),
        "duration": measures.words(source["duration"]),
        "casting_time": measures.words(source["casting"]),
        "area": measures.words(source["area"]),
        "save": _SAVES[source["save"]],
        **measures.on_the_clock(source["duration"]),
        "components": [_COMPONENTS[letter] for letter in source["components"]],
        **{key: source[key] for key in _PASSED_THROUGH if key in source},
        "text": source["summary"],
    }


def _kebab(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", name.lower().replace("'", "")))
