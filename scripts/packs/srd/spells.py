"""5e spells."""

import re

import prose
from output import Record
from srd.database import names

_LISTS = {
    "cleric": {"Cleric", "Druid", "Paladin", "Ranger"},
    "magic_user": {"Bard", "Sorcerer", "Warlock", "Wizard"},
}
_COMPONENTS = {"V": "verbal", "S": "somatic", "M": "material"}
# These price a component "each", or garble its price, so a plain sum would be wrong.
_COSTS = {"legend-lore": 450, "magic-mouth": 10, "magnificent-mansion": 15, "warding-bond": 100}


def convert(source: Record) -> Record:
    classes = names(source["classes"])
    material = source.get("material", "")
    prices = re.findall(r"(\d[\d,]*) ?gp", material)
    duration = source["duration"]
    lasting = re.fullmatch(r"(?:Up to )?(\d+) (round|minute|hour|day)s?", duration)
    return {
        "id": f"srd/spell-{source['index']}",
        "name": source["name"],
        "level": source["level"],
        "lists": [name for name, members in _LISTS.items() if members.intersection(classes)],
        "range": source["range"],
        "duration": f"Concentration, {duration.lower()}" if source["concentration"] else duration,
        "lasts": lasting and lasting[1],
        "unit": lasting and lasting[2],
        "components": [_COMPONENTS[letter] for letter in source["components"]],
        "cost": _COSTS.get(source["index"], sum(int(price.replace(",", "")) for price in prices)),
        "text": prose.join(
            prose.from_markdown(source["desc"]),
            prose.titled("At higher levels", prose.from_markdown(source.get("higher_level", ""))),
            prose.titled("Casting time", source["casting_time"]),
            prose.titled("Materials", material),
            prose.titled(
                "School", source["school"]["name"] + (" (ritual)" if source["ritual"] else "")
            ),
            prose.listed("Classes", classes),
        ),
    }
