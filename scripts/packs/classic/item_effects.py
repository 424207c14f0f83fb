"""How classic potions, scrolls, wands and flasks are used."""

from classic import effects
from classic.effects import UnknownShape, filled
from output import Record

_POTION_LASTS = effects.lasting("1d6+6", "turn")
_INSTANT_POTIONS = {"potion_of_longevity"}
# Their own text overrides the charges that the source gives to all of their sort.
_CHARGES = {"rod_of_cancellation": "1", "staff_of_healing": "", "staff_of_snakes": ""}
_PARAMETERS = """all_affected attacks_multiplier bands bars_categories bars_template_ids
cures_paralysis effect_kind instantaneous movement_multiplier once_per_target_per_day targets
weekly_inversion"""


def thrown(source: Record) -> Record | None:
    combat = source.get("combat")
    if not combat or "splash" not in combat["qualities"]:
        return None
    effect = {"needs_a_hit": True, "thrown": True, "damage": combat["damage"]}
    return {"usage": "throw", "effects": [effect | effects.written("items")[source["id"]]]}


def activation(source: Record) -> Record | None:
    name = source["id"]
    match source["category"]:
        case "potion":
            return {"usage": "drink", "effects": _effects(source)}
        case "scroll" if source["hoard_recipe"]:
            # A treasure map is not used up.
            return None
        case "scroll" if "spell_count" in source["params"]:
            return {"usage": "read", "charges": str(source["params"]["spell_count"])}
        case "scroll":
            return {"usage": "read", "effects": _effects(source)}
        case "rod" | "staff" | "wand":
            charges = _CHARGES.get(name, source["charges_dice"])
            return filled(charges=charges, effects=_effects(source))
    effects.expect([source["category"]], ["armour", "misc", "ring", "sword", "weapon"])
    return None


def _effects(source: Record) -> list[Record]:
    name, written = source["id"], effects.written("items")
    if source["effect"]:
        return [effect | written.get(name, {}) for effect in _automated(source["effect"])]
    if source["category"] == "potion" and name not in _INSTANT_POTIONS:
        return [{"condition": "other", "lasts": _POTION_LASTS} | written[name]]
    if powers := written[name].get("powers"):
        return [{"name": effects.name(key)} | effects.written("powers")[key] for key in powers]
    return [written[name]]


def _automated(effect: Record) -> list[Record]:
    params = effect["params"]
    effects.expect(params, _PARAMETERS.split())
    amount, against = effect["duration_amount"], effect["save_category"]
    lasts = amount and effects.lasting(amount, effect["duration_unit"])
    save = against and effects.save(against, effect["save_on"])
    match effect["kind"]:
        case "healing" if params.get("cures_paralysis"):
            return [
                {"name": effects.name("heal"), "healing": effect["heal_dice"]},
                {"name": effects.name("cure_paralysis"), "cures": effects.with_held(["paralysed"])},
            ]
        case "healing":
            fields = {"healing": effect["heal_dice"]}
        case "potion":
            fields = {
                "condition": "hasted" if params["effect_kind"] == "haste" else effect["condition"],
                "modifiers": effects.modifiers(effect["modifiers"]),
                "lasts": _POTION_LASTS,
            }
        case "save_or_die":
            fields = {"save": save, "element": "poison", "kills": True}
        case "ward":
            fields = {"aim": "self", "condition": "other", "lasts": lasts}
        case "striking":
            fields = {"needs_a_hit": True, "damage": effect["damage_dice"]}
        case "damage_area" | "condition_area":
            fields = {
                "aim": "several",
                "damage": effect["damage_dice"],
                "element": effect["element"],
                "save": save,
                "condition": effect["condition"],
                "lasts": lasts,
            }
        case _:
            raise UnknownShape(effect)
    return [filled(**fields)]
