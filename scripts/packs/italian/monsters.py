"""Put a monster's stat block into Italian.

The source has lost most defences and many traits. So the English block is followed part by part,
and a part with no sure translation stays in English.
"""

import re

import prose
from italian import clean, likeness, lookup, names
from output import Record

_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_SECTIONS = {
    "Traits": "traits",
    "Actions": "actions",
    "Reactions": "reactions",
    "Legendary actions": "legendary_actions",
}
_HEADING = re.compile(rf"^\*\*({'|'.join(_SECTIONS)})\.\*\*\n", re.MULTILINE)
_LEAD_IN = re.compile(r"^\*\*(.+?)\.\*\*\s", re.MULTILINE)
_SCORE = re.compile(r"(\d+) \([+-]\d+\)")
_SHORT_SCORE = re.compile(r"\b(?:STR|DEX|CON|INT|WIS|CHA)\b")

Ability = tuple[str, str]


def text(monster: Record, source: Record) -> str | None:
    head, *rest = _HEADING.split(monster["text"])
    scores = [source["ability_scores"][ability] for ability in _ABILITIES]
    if [int(score) for score in _SCORE.findall(head)] != scores:
        return None
    sections = (
        prose.titled(_term(heading), _section(body, _abilities(source, _SECTIONS[heading])))
        for heading, body in zip(rest[::2], rest[1::2], strict=True)
    )
    subtype = f" ({source['subtype']})" if source["subtype"] else ""
    return prose.join(
        f"{source['type']} {source['size']}{subtype}, {source['alignment']}.",
        *(_head_line(line, source) for line in head.splitlines()[1:]),
        *sections,
    )


def _term(english: str) -> str:
    return names.translate("terms", english) or english


def _head_line(line: str, source: Record) -> str:
    found = _LEAD_IN.match(line)
    if not found or found[1] == "Saving throws":
        line = _SHORT_SCORE.sub(lambda short: _term(short[0]), line)
    if not found:
        return line
    label, value = found[1], line[found.end() :]
    if label in ("Skills", "Senses"):
        value = ", ".join(map(_term, value.split(", ")))
    elif label == "Languages":
        italian = clean.line(source["languages"])
        # These are often cut off at the end of their first line.
        value = italian if _is_whole_list(value, italian) else value
    elif label == "Condition immunities":
        conditions = (names.translate("notes", each) or each for each in value.split(", "))
        value = ", ".join(conditions).lower()
    else:
        value = "; ".join(map(_term, value.split("; ")))
    return prose.titled(_term(label), value)


def _is_whole_list(english: str, italian: str) -> bool:
    def shape(text: str) -> tuple[int, int, int]:
        return text.count(", "), text.count(")"), len(re.findall(r"\d+(?:,\d)?", text))

    return shape(english) == shape(italian) and len(italian) >= 0.8 * len(english)


def _abilities(source: Record, section: str) -> list[Ability]:
    abilities = [(each["name"], clean.raw(each["description"])) for each in source[section]]
    if section == "traits":
        # The first traits have run into the challenge rating.
        abilities.insert(0, ("", source["cr_detail"].partition("PE)")[2]))
    return [(clean.line(title), clean.line(body)) for title, body in abilities]


def _section(english: str, italian: list[Ability]) -> str:
    opening, *pieces = _LEAD_IN.split(english)
    abilities = [
        (title, body.strip()) for title, body in zip(pieces[::2], pieces[1::2], strict=True)
    ]
    wanted = [names.translate("abilities", title.partition(" (")[0]) for title, _ in abilities]
    candidates = _separated(italian, [name for name in wanted if name])
    return prose.join(
        opening.strip(),
        *(
            _translation(name, body, candidates)
            or prose.titled(names.translate("abilities", title) or title, body)
            for (title, body), name in zip(abilities, wanted, strict=True)
        ),
    )


def _separated(abilities: list[Ability], wanted: list[str]) -> list[Ability]:
    """Some have run into the one before."""
    if not wanted:
        return abilities
    any_name = "|".join(map(re.escape, wanted))
    title = re.compile(rf"(?:^|(?<=\.) )((?:{any_name})(?: \([^)]*\))?)\. ")
    separated: list[Ability] = []
    for name, body in abilities:
        pieces = [name, *title.split(body)]
        separated += zip(pieces[::2], pieces[1::2], strict=True)
    return separated


def _translation(name: str | None, english: str, candidates: list[Ability]) -> str | None:
    for place, (title, body) in enumerate(candidates):
        if not name or lookup.key(title.partition(" (")[0]) != lookup.key(name):
            continue
        # The source lists the options of an ability, such as a dragon's breaths, after it.
        options = candidates[place + 1 : place + 1 + english.count("\n")]
        for italian in (body, prose.join(body, *(prose.titled(*each) for each in options))):
            is_finished = italian.endswith(".") or not english.endswith(".")
            if is_finished and likeness.agrees(english, italian):
                return prose.titled(title, italian)
    return None
