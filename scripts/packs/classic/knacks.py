"""What classic classes and worn or wielded magic items add to a sheet."""

import ours
from classic.effects import UnknownShape, filled
from classic.fields import SAVES, ascending, monster_id
from output import Record

# Effects that only the item's text gives.
_LEFT_TO_REFEREE = {"light", "on_hit_drain"}


def of_class(abilities: dict[str, Record]) -> Record:
    defence = abilities.get("defensive_bonus")
    return filled(
        missiles=abilities.get("missile_attack_bonus", {}).get("bonus"),
        against=defence
        and [{"large": True, "label": _label(defence["versus"]), "ac": defence["ac_bonus"]}],
        initiative=abilities.get("initiative_bonus", {}).get("bonus"),
    )


def of_item(source: Record, monsters: list[Record]) -> Record:
    effect = source["effect"] if source["always_active"] else None
    versus = source["versus"] + ours.load("classic")["versus"].get(source["id"], [])
    return filled(
        against=[_against(each, source["attack_bonus"], monsters) for each in versus],
        sets_ac=source["ac_set"] and ascending(source["ac_set"]),
        **(_worn(effect) if effect and effect["kind"] not in _LEFT_TO_REFEREE else {}),
    )


def _label(foes: str) -> list[str]:
    words: list[str] = ours.load("classic")["foes"][foes.lower()]
    return words


def _against(versus: Record, usual_bonus: int, monsters: list[Record]) -> Record:
    categories = set(versus["categories"])
    # A kind also covers the monsters of other packs.
    kinds = categories & {"undead"}
    members = [each["id"] for each in monsters if (categories - kinds) & set(each["categories"])]
    extra = versus["bonus"] - usual_bonus
    return filled(
        kinds=sorted(kinds),
        named=[monster_id(name) for name in versus["template_ids"] + members],
        label=_label(versus["label"]),
        attack=extra,
        damage=extra,
    )


def _worn(effect: Record) -> Record:
    params = effect["params"]
    match effect["kind"]:
        case "worn_modifiers":
            parts = map(_modifier, effect["modifiers"])
            return {key: value for part in parts for key, value in part.items()}
        case "giant_strength":
            # Up to 8 hit dice, a monster's level bonus is their number.
            return {"least_level_bonus": params["attack_as_hd"], "doubles_damage": True}
        case "regeneration":
            return {"regenerates": params["per_round"]}
        case "weakness":
            return {"strength": params["strength_set"]}
    raise UnknownShape(effect)


def _modifier(source: Record) -> Record:
    value = source["value"]
    match source["kind"]:
        case "save_bonus" | "damage_reduction_per_die" if source["element"]:
            return {"resists": source["element"]}
        case "save_bonus":
            helped = source["save_categories"] or SAVES
            return {"saves": [value if save in helped else 0 for save in SAVES]}
        case "attack_penalty_of_attackers" if source["melee_only"]:
            return {"ac_in_melee": -value}
        case "strength_set":
            return {"strength": value}
    raise UnknownShape(source)
