"""What classic monsters do besides damage, and what they shrug off."""

from classic import effects
from classic.effects import UnknownShape, filled
from output import Record

# The parameters of each ability that the source does not leave to the referee.
_PARAMETERS = {
    "breath_weapon": """alternate damage diameter_feet element end_width_feet height_feet
        length_feet mouth_width_feet outcome per_round_chance_in_six range_feet save save_effect
        shape targeting uses_per_day width_feet""",
    "disease": "kind",
    "energy_drain": "levels xp_policy",
    "paralysis": "duration unaffected unit",
    "petrification": "vector",
    "poison": "onset_amount onset_dice onset_unit outcome save_modifier",
    "regeneration": "blocked_by delay_rounds per_round revive while_alive",
    "uses_fire": "",
}
_PETRIFIES = {"save": effects.save("paralysis"), "condition": "petrified"}


def check(source: Record) -> None:
    for ability in source["abilities"]:
        if not ability["manual"]:
            effects.expect([ability["tag"]], _PARAMETERS)
            effects.expect(ability["params"], _PARAMETERS[ability["tag"]].split())


def automated(source: Record, tag: str) -> list[Record]:
    """The parameters of its abilities of one sort."""
    return [
        ability["params"]
        for ability in source["abilities"]
        if ability["tag"] == tag and not ability["manual"]
    ]


def needs_no_roll(family: str, attack: Record) -> bool:
    """Whether something that the source lists as an attack is one of the monster's own effects."""
    return attack["name"] in {"breath", "gaze", *_written(family)}


def own(source: Record, family: str) -> list[Record]:
    """What it does without an attack roll."""
    breaths = [each for params in automated(source, "breath_weapon") for each in _breaths(params)]
    petrifying = [
        {"name": effects.name(f"petrifying_{params['vector']}"), "aim": "several", **_PETRIFIES}
        for params in automated(source, "petrification")
        if params["vector"] != "touch"
    ]
    written = [{"name": effects.name(key)} | effect for key, effect in _written(family).items()]
    return breaths + petrifying + written


def _written(family: str) -> Record:
    entries: Record = effects.written("monsters").get(family, {})
    return entries


def _breaths(params: Record) -> list[Record]:
    if "alternate" not in params:
        return [_breath(params, params["element"])]
    effects.expect([params["alternate"]], ["gas_cloud"])
    note = effects.written("notes")["shared_breaths"]
    return [_breath(params, element) | {"note": note} for element in (params["element"], "gas")]


def _breath(params: Record, element: str) -> Record:
    by_hit_points = params.get("damage") == "current_hp"
    chance = params.get("per_round_chance_in_six")
    return filled(
        name=effects.name(f"{element}_breath"),
        aim={"area": "several", "single": None}[params["targeting"]],
        damage=not by_hit_points and params.get("damage"),
        scale=by_hit_points and "hit-points",
        element=element != "steam" and element,
        save=effects.save(params["save"], params["save_effect"]),
        kills="outcome" in params and {"death": True}[params["outcome"]],
        per_day=params.get("uses_per_day"),
        note=chance and effects.written("notes")[f"breathes_{chance}_in_6"],
    )


def on_a_hit(source: Record, family: str, attack: Record) -> list[Record]:
    return [
        {"name": effects.name("hull" if tag.endswith("_hull_damage") else tag)}
        | _hit(source, family, tag)
        for tag in attack["effects"]
        if tag != "energy_drain"
    ]


def _hit(source: Record, family: str, tag: str) -> Record:
    match tag, automated(source, tag):
        case _, []:
            written: Record = effects.written("hits")[family][tag]
            return written
        case "poison", [{"outcome": "death"} as params]:
            onset = params.get("onset_dice") or params.get("onset_amount")
            return filled(
                save=effects.save("death", modifier=params.get("save_modifier", 0)),
                element="poison",
                kills=True,
                condition=onset and "poisoned",
                lasts=onset and effects.lasting(onset, params["onset_unit"]),
            )
        case "paralysis", [params]:
            spared = params.get("unaffected", [])
            effects.expect(spared, ["elf", "larger_than_ogre"])
            return filled(
                affects=filled(spares_elves="elf" in spared),
                save=effects.save("paralysis"),
                condition="paralysed",
                lasts=effects.lasting(params["duration"], params["unit"]),
                note="larger_than_ogre" in spared and effects.written("notes")["spares_the_large"],
            )
        case "petrification", _:
            return _PETRIFIES
        case "disease", [{"kind": "mummy_rot"}]:
            return {"condition": "diseased", "note": effects.written("notes")["mummy_rot"]}
    raise UnknownShape(f"{source['id']}: {tag}")


def defences(source: Record) -> Record:
    listed = source["defenses"]
    effects.expect(listed, ["condition_immunities", "energy", "harmed_only_by", "reductions"])
    energy, never = listed["energy"], listed["condition_immunities"]
    effects.expect((each["immunity"] for each in energy.values()), ["all", "nonmagical"])
    immune = [element for element, each in energy.items() if each["immunity"] == "all"]
    if "poisoned" in never:
        immune.append("poison")
    ordinary = [element for element in energy if element not in immune]
    # Burning oil, which does not harm those who use fire, is ordinary fire.
    if automated(source, "uses_fire") and "fire" not in energy:
        ordinary.append("fire")
    return filled(
        immune_to=immune,
        immune_to_ordinary=ordinary,
        always_saves_against=[key for key, each in energy.items() if each["auto_save_magical"]],
        half_damage_from=[kind for each in listed["reductions"] for kind in _halved(each, listed)],
        never=effects.with_held(never),
        regeneration=next(map(_regeneration, automated(source, "regeneration")), None),
    )


def _halved(reduction: Record, listed: Record) -> list[str]:
    if reduction["divisor"] != 2:
        raise UnknownShape(reduction)
    # With no kinds named, it halves whatever can harm the monster.
    return list(reduction["keys"] or listed["harmed_only_by"])


def _regeneration(params: Record) -> Record:
    return filled(
        per_round=params["per_round"],
        delay=params.get("delay_rounds"),
        stopped_by=params.get("blocked_by"),
        rises_after=params.get("revive"),
    )
