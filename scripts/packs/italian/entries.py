"""The Italian text of a spell, an item or a rule, or None if its figures are not ours."""

import re

import prose
from italian import clean, likeness
from output import Record

# What the English pack adds after a spell's description.
_SPELL_DETAILS = re.compile(r"\n\*\*(?:Materials|School)\.\*\*")
_MATERIALS = re.compile(r"M \((.+)\)")
# Cost, weight, damage and armour class are figures of the item itself.
_PROPERTIES = {"proprietà": "Proprietà", "forza": "Forza richiesta", "furtività": "Furtività"}
_COPPER = {"mr": 1, "ma": 10, "mo": 100}


def spell(english: Record, source: Record) -> str | None:
    body = prose.join(
        clean.with_tables(_text(source["description"]), english["text"]),
        prose.titled("Ai livelli superiori", _text(source["at_higher_levels"])),
    )
    description = _SPELL_DETAILS.split(english["text"])[0]
    if source["level"] != english.get("level", 0) or not likeness.agrees(description, body):
        return None
    materials = _MATERIALS.search(clean.line(source["components"]))
    ritual = " (rituale)" if source["ritual"] else ""
    return prose.join(
        body,
        prose.titled("Materiali", f"{prose.capital(materials[1])}." if materials else ""),
        prose.titled("Scuola", prose.capital(source["school"]) + ritual),
        prose.listed("Classi", map(prose.capital, source["classes"])),
    )


def magic_item(english: Record, source: Record) -> str | None:
    heading, _, description = english["text"].partition("\n")
    body = clean.with_tables(_text(source["description"]), description)
    if not likeness.agrees(description, body):
        return None
    needs = f"richiede sintonia {source['attunement_details']}".strip()
    attunement = f" ({needs})" if source["attunement"] else ""
    if bool(attunement) != ("attunement" in heading):
        return None
    return prose.join(clean.line(f"{source['type']}, {source['rarity']}{attunement}"), body)


def equipment(english: Record, source: Record) -> str | None:
    properties = source["properties"]
    amount, _, coin = properties.get("cost", "").replace(".", "").partition(" ")
    if coin not in _COPPER or int(amount) * _COPPER[coin] != english.get("cost"):
        return None
    # The source does not have the rules of special weapons.
    if "speciale" in properties.get("proprietà", "").lower():
        return None
    return prose.join(
        prose.titled("Categoria", source["subcategory"]),
        *(
            prose.titled(label, clean.line(properties.get(field, "")).strip("—-"))
            for field, label in _PROPERTIES.items()
        ),
    )


def rule(english: Record, source: Record) -> str | None:
    # A chapter's note is only its opening, and a section's has its subsections too.
    for text in (_text(source["content"]), _with_subsections(source)):
        body = clean.with_tables(text, english["text"])
        if likeness.agrees(english["text"], body):
            return body
    return None


def _with_subsections(section: Record) -> str:
    children = (
        prose.titled(each["title"], _with_subsections(each)) for each in section["children"]
    )
    return prose.join(_text(section["content"]), *children)


def _text(spans: list[Record] | None) -> str:
    return clean.paragraphs(clean.raw(spans))
