"""The ways of casting a classic spell, as effects."""

import re

from classic import effects
from classic.effects import UnknownShape, filled
from output import Record

# The ways of casting that go before the others.
_USUAL = {"hd_budget", "group"}
_AIMS = {
    "single": None,
    "self": "self",
    "area": "several",
    "up_to_n": "several",
    "hd_budget": "hit-dice",
}
_BADGES = {
    "light": "light",
    "continual_light": "light",
    "darkness": "darkness",
    "continual_darkness": "darkness",
    "haste": "hasted",
}
_PERSON = {"only": ["human", "humanoid", "fey"], "most_hit_dice": 4, "or_plus": True}
# Parameters that become fields, or that the app's own rules already cover.
_CONVERTED = """attacks_multiplier auto_hit behaviour_dice behaviour_table broken_by_attack_or_cast
dice dice_per_level duration_dice duration_unit effect_kind element escape_dice escape_unit
excludes_hd_4_plus excludes_undead expiry hd_count indefinite missiles_base missiles_per_levels
missiles_step permanent person_gate touch_attack undead_only weakness_days"""
# Parameters that only the spell's text gives.
_DESCRIPTIVE = "blocks_infravision brightness destructive radius_feet"
# Parameters that the effect's note must tell the referee about.
_NOTED = """arcane_caster_only augmented_strength_rounds bars_melee_from blocks_casting
blocks_spell_effects days_per_level_above destroy_equipment giant_strength_rounds hd_bonus_required
healing_rest_days images_dice includes_caster magical_fear_save movement_multiplier range_feet
rate_feet rate_feet_per_round resave_at_hd_count_2_with_bonus resave_category resave_hd_min_count
resave_interval revive_window_rounds revives_poison_dead save_bonus_per_level
survival_pct_per_level tick unharmed_by_nonmagical"""


def convert(spell_id: str, modes: list[Record], *, is_reversed: bool = False) -> list[Record]:
    if all(mode["manual"] for mode in modes):
        return []
    # The cleric's and the magic-user's versions of a spell share their notes.
    family = re.sub(r"(_10_radius)?(_c|_mu)?$", "", spell_id)
    notes = effects.written("reversed_notes" if is_reversed else "spell_notes").get(family, {})
    return [
        filled(name=len(modes) > 1 and effects.name(mode["key"]))
        | _mode(mode, notes.get(mode["key"]), holds=family.startswith("hold_"))
        for mode in sorted(modes, key=lambda mode: mode["key"] not in _USUAL)
    ]


def _mode(mode: Record, note: list[str] | None, *, holds: bool) -> Record:
    if mode["manual"]:
        if not note:
            raise UnknownShape(f"{mode['key']} needs a note")
        return {"note": note}
    effect, targeting, save = mode["effect"], mode["targeting"], mode["save"]
    params = effect["params"]
    effects.expect(params, f"{_CONVERTED} {_DESCRIPTIVE} {_NOTED if note else ''}".split())
    number = targeting["hd_budget_dice"] or targeting["count_dice"] or targeting["count"]
    return filled(
        aim=_AIMS[targeting["mode"]],
        number=number and str(number),
        affects=_affects(targeting, params),
        save=save and effects.save(save["category"], save["on_save"], save["modifier"]),
        modifiers=effects.modifiers(effect["modifiers"]),
        **_outcome(effect, holds=holds),
        note=note,
    )


def _affects(targeting: Record, params: Record) -> Record:
    if params.get("person_gate"):
        return _PERSON
    most = targeting["hd_cap"] or params.get("hd_count")
    return filled(
        least_hit_dice=targeting["hd_min"] or params.get("hd_count"),
        most_hit_dice=most,
        or_plus=most and not params.get("excludes_hd_4_plus"),
        only=params.get("undead_only") and ["undead"],
        spares=params.get("excludes_undead") and ["undead"],
    )


def _outcome(effect: Record, *, holds: bool) -> Record:
    params = effect["params"]
    match effect["kind"]:
        case "damage":
            return _damage(params)
        case "heal":
            return {"healing": params["dice"]}
        case "condition":
            return {
                "condition": "held" if holds else effect["condition"],
                "lasts": _own_duration(params),
                "kills": "expiry" in params and {"death": True}[params["expiry"]],
            }
        case "attach_only":
            return {"condition": _BADGES.get(params["effect_kind"], "other")}
        case "cure":
            badges = [_BADGES[kind] for kind in effect["cures_effect_kinds"]]
            return {"cures": effects.with_held(effect["cures_conditions"]) + badges}
        case "modifiers":
            return {}
        case "kill":
            return {"kills": True}
        case "dispel":
            return {"dispels": True}
        case "restore_life":
            return {"raises": True}
    raise UnknownShape(effect)


def _damage(params: Record) -> Record:
    if params.get("missiles_per_levels", 5) != 5:
        raise UnknownShape(params)
    return {
        "needs_a_hit": params.get("touch_attack"),
        "damage": params.get("dice_per_level") or params["dice"],
        "scale": "dice_per_level" in params and "per-level",
        "element": params.get("element"),
        "missiles": params.get("missiles_base"),
        "more_missiles": params.get("missiles_step"),
    }


def _own_duration(params: Record) -> Record | None:
    for prefix in ("duration", "escape"):
        if dice := params.get(f"{prefix}_dice"):
            return effects.lasting(dice, params[f"{prefix}_unit"])
    return None
