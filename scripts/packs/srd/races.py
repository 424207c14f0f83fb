"""5e races. One that has a subrace in the SRD is given as that subrace."""

import ours
import prose
from output import Record
from srd import effects
from srd.database import ABILITIES, GAME, Tables, skills

# From feet a round to feet a turn, so that 30 ft. is the usual 120.
_MOVEMENT_PER_FOOT = 4
# Where the half-elf's two free points go.
_FREE_POINTS = ("dex", "con")


def convert(source: Record, tables: Tables) -> Record:
    subraces = [each for each in tables["subraces"] if each["race"]["index"] == source["index"]]
    known = {trait["index"]: trait for trait in tables["traits"]}
    traits = [known[each["index"]] for each in source.get("traits", [])]
    subrace_traits = [known[each["index"]] for race in subraces for each in race["racial_traits"]]
    every_trait = traits + subrace_traits
    texts = {
        "Ability Score Increase": _increase(source),
        "Age": source["age"],
        "Alignment": source["alignment"],
        "Size": source["size_description"],
        "Speed": f"{source['speed']} ft.",
        "Languages": source["language_desc"],
        **{trait["name"]: _trait(trait, tables) for trait in traits},
        **{subrace["name"]: _subrace(subrace) for subrace in subraces},
        **{trait["name"]: _trait(trait, tables) for trait in subrace_traits},
    }
    return {
        "id": f"srd/race-{source['index']}",
        "name": ours.bilingual("races", source["index"], source["name"]),
        "game": GAME,
        "adjustments": _adjustments(source, subraces),
        "movement": source["speed"] * _MOVEMENT_PER_FOOT,
        "knacks": {
            "proficient": [name for each in every_trait for name in skills(each["proficiencies"])],
            "half_damage_from": [
                kind for each in every_trait for kind in effects.resisted(" ".join(each["desc"]))
            ],
        },
        "features": [{"name": name, "text": text} for name, text in texts.items()],
    }


def _adjustments(source: Record, subraces: list[Record]) -> list[int]:
    scores = dict.fromkeys(ABILITIES, 0)
    for race in (source, *subraces):
        for each in race["ability_bonuses"]:
            scores[each["ability_score"]["index"]] += each["bonus"]
    if "ability_bonus_options" in source:
        for ability in _FREE_POINTS:
            scores[ability] += 1
    return list(scores.values())


def _increase(source: Record) -> str:
    bonuses = ", ".join(
        f"{ABILITIES[each['ability_score']['index']].title()} {each['bonus']:+}"
        for each in source["ability_bonuses"]
    )
    if options := source.get("ability_bonus_options"):
        chosen = " and ".join(ABILITIES[ability].title() for ability in _FREE_POINTS)
        return (
            f"{bonuses}, and +1 to {options['choose']} others of your choice. "
            f"A new character has them in {chosen}."
        )
    return f"{bonuses}."


def _subrace(source: Record) -> str:
    return prose.join(
        source["desc"],
        prose.titled("Ability Score Increase", _increase(source)),
        prose.listed("Subrace traits", (each["name"] for each in source["racial_traits"])),
    )


def _trait(source: Record, tables: Tables) -> str:
    options = (
        each for each in tables["traits"] if each.get("parent", {}).get("index") == source["index"]
    )
    return prose.join(prose.from_markdown(source["desc"]), *map(_ancestry, options))


def _ancestry(trait: Record) -> str:
    """One row of the dragonborn's table, which the source holds only as data."""
    breath = trait["trait_specific"]["breath_weapon"]
    area = breath["area_of_effect"]
    return (
        f"• {trait['name']}: {trait['trait_specific']['damage_type']['index']}, "
        f"{area['size']} ft. {area['type']}, {breath['dc']['dc_type']['name']} save"
    )
