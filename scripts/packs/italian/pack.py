"""Assemble the copy of the 5e pack that has the Italian SRD's text."""

import copy
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import prose
from italian import entries, features, lookup, monsters, names, source
from output import Record, write_pack

_NAME = "srd-it"

_ATTRIBUTION = (
    "The Italian text is taken from the Italian translation of the System Reference Document 5.1 "
    "by Wizards of the Coast LLC, licensed under the Creative Commons Attribution 4.0 "
    "International License, available at https://creativecommons.org/licenses/by/4.0/legalcode. "
    f"It comes from https://github.com/{source.REPOSITORY}. Six Twenties has changed it: it is "
    "excerpted and reformatted, page footers are removed, and labels are added."
)

Translator = Callable[[Record, Record], str | None]
# An entry, and its Italian text if it has one.
Outcome = tuple[Record, str | None]


def convert(english: Record, files: source.Files) -> tuple[Record, str]:
    """The new pack and a count of what matched. The entries must have their Italian names."""
    pack = copy.deepcopy(english)
    pack["licence"] = prose.join(pack["licence"], _ATTRIBUTION)
    counts = []
    for kind, outcomes in _outcomes(pack, files).items():
        matched = [(entry, text) for entry, text in outcomes if text]
        for entry, text in matched:
            entry["text"] = [entry["text"], text]
        counts.append(f"{_NAME}: {len(matched)} of {len(outcomes)} {kind} matched")
    return pack, "\n".join(counts)


def write(pack: Record, directory: Path) -> None:
    # Packs are written under their ids, and this one shares the English pack's.
    with tempfile.TemporaryDirectory(dir=directory) as staging:
        write_pack(pack, Path(staging))
        Path(staging, f"{pack['id']}.json").replace(directory / f"{_NAME}.json")


def remove(directory: Path) -> None:
    """One left by an earlier build would be taken into the site."""
    (directory / f"{_NAME}.json").unlink(missing_ok=True)


def _outcomes(pack: Record, files: source.Files) -> dict[str, list[Outcome]]:
    magic = [item for item in pack["items"] if item["id"].startswith("srd/magic")]
    ordinary = [item for item in pack["items"] if item not in magic]
    sections = [
        each for chapter in files["rules_gameplay"] for each in (chapter, *chapter["children"])
    ]
    return {
        "spells": _match(pack["spells"], lookup.by_name(files["spells"]), entries.spell),
        "monsters": _match(pack["monsters"], lookup.by_name(files["monsters"]), monsters.text),
        "magic items": _match(magic, lookup.by_name(files["magic_items"]), entries.magic_item),
        "pieces of equipment": _match(
            ordinary, lookup.by_name(files["equipment"]), entries.equipment
        ),
        "class features": list(_features(pack.get("classes", []), files["classes"])),
        "racial traits": list(_features(pack.get("races", []), files["species"])),
        "rules and conditions": _match(
            pack["notes"], lookup.by_name(sections, "title"), entries.rule
        ),
    }


def _match(ours: list[Record], theirs: dict[str, Record], translate: Translator) -> list[Outcome]:
    outcomes: list[Outcome] = []
    for entry in filter(_has_english_text, ours):
        name = names.italian_of(entry["name"])
        # The source has one entry for all the forms of a shapechanger.
        found = theirs.get(lookup.key(name.partition(", forma ")[0]))
        outcomes.append((entry, translate(entry, found) if found else None))
    return outcomes


def _features(owners: list[Record], sources: list[Record]) -> Iterator[Outcome]:
    theirs = lookup.by_name(sources)
    for owner in owners:
        found = theirs.get(lookup.key(names.italian_of(owner["name"])))
        texts = features.texts_of(found) if found else {}
        for feature in filter(_has_english_text, owner["features"]):
            yield feature, features.text(feature, texts)


def _has_english_text(entry: Record) -> bool:
    return bool(entry.get("text")) and isinstance(entry["text"], str)
