"""Classic monsters."""

import ours
import prose
from classic import measures, monster_effects, summaries
from classic.fields import UNARMOURED, ascending, dice, monster_family, monster_id, saves
from output import Record

_ARMOUR_BY_KIND = {
    "human": "leather",
    "humanoid": "leather",
    "animal": "leather",
    "flyer": "leather",
    "vermin": "leather",
    "sea": "leather",
    "river": "leather",
    "construct": "plate",
}
_THROWN = {"boulder", "rock", "thrown rock"}
_SHOT = {"magma jet", "oil spray", "spit", "tail spike"}
_WEAPONS = {"club", "dagger", "mace", "weapon", *_THROWN}
_ELEMENTS = {"magma jet": "fire"}
# For the merchant, whose morale the source leaves open.
_AVERAGE_MORALE = 7
# The source counts them by the ship: these are one river boat, and 1d4 longships.
_CREWS = ("buccaneer", "pirate")
_BOAT, _FLEET = "1d2*10", "1d4*(1d3+2)*10"


def convert(source: Record) -> Record:
    monster_effects.check(source)
    labels = ours.load("classic")
    family = monster_family(source["id"])
    (kind,) = ours.labels_of(family, labels["kinds"])
    english = source["name"].removesuffix(" (Monster)")
    hit_dice, treasure = source["hit_dice"], source["treasure"]
    met, at_home = (_number(source["number_appearing"][place]) for place in ("dungeon", "lair"))
    if family in _CREWS:
        met, at_home = _BOAT, _FLEET
    return {
        "id": monster_id(source["id"]),
        "name": ours.bilingual("classic_monsters", source["id"], english),
        "kind": kind,
        "large": family in labels["large"].split(),
        # The source writes half a hit die as 1d4.
        "hit_dice": hit_dice["count"] if hit_dice["die"] == 8 else 0,
        "plus": hit_dice["modifier"],
        "specials": hit_dice["asterisks"],
        "hit_points": _hit_points(hit_dice),
        # Slime and mould need no hit roll and have no AC: treat them as unarmoured.
        "ac": UNARMOURED if source["ac"] is None else ascending(source["ac"]),
        "level_bonus": 20 - source["thac0"],
        "armour": ours.label_of(family, labels["armour"], _ARMOUR_BY_KIND.get(kind, "chain")),
        "attacks": _attacks(source, family),
        "saves": saves(source["saves"]["values"]),
        "morale": source["morale"] or _AVERAGE_MORALE,
        "xp": source["xp"],
        "movement": measures.movement(source["movement"]),
        "harmed_only_by": source["defenses"]["harmed_only_by"],
        "defences": monster_effects.defences(source),
        "effects": monster_effects.own(source, family),
        "appearing": met or at_home or "1",
        "in_lair": at_home or met or "1",
        "treasure": (treasure["letters"] + treasure["parenthetical"]) * treasure["multiplier"],
        "extra_gold": treasure["extra_gp"],
        "terrains": ours.labels_of(family, labels["terrains"]),
        "untameable": family in labels["untameable"].split(),
        "text": summaries.text("monsters", source["id"], describe(source)),
    }


def describe(source: Record) -> str:
    alignment, treasure = source["alignment"], source["treasure"]
    usually = f", usually {alignment['usual']}" if alignment["usual"] else ""
    other_acs = [f"{each['ac']} {each['condition']}".strip() for each in source["ac_alternates"]]
    return prose.join(
        prose.unlinked(source["intro"]),
        *(
            prose.titled(prose.unlinked(ability["name"]), prose.unlinked(ability["prose"]))
            for ability in source["abilities"]
        ),
        # As the source has them, with breath and the like among the alternatives.
        prose.listed("Attacks", map(_routine, source["attacks"]), "; or "),
        prose.titled("Alignment", prose.capital(" or ".join(alignment["options"]) + usually)),
        prose.listed("Other AC (descending)", other_acs),
        prose.titled("AC", "No hit roll is needed." if source["ac"] is None else ""),
        prose.titled("Morale", "" if source["morale"] else "Varies."),
        prose.listed(
            "Morale",
            (f"{each['score']} ({each['condition']})" for each in source["morale_alternates"]),
        ),
        prose.listed("XP", (f"{each['xp']} ({each['role']})" for each in source["xp_notes"])),
        prose.listed("Treasure in the lair only", treasure["parenthetical"]),
        prose.listed("Treasure", treasure["special"]),
    )


def _hit_points(hit_dice: Record) -> str:
    if hit_dice["fixed_hp"]:
        return str(hit_dice["fixed_hp"])
    return f"{hit_dice['count']}d{hit_dice['die']}{_modifier(hit_dice['modifier'])}"


def _modifier(value: int) -> str:
    return f"{value:+}" if value else ""


def _number(appearing: Record) -> str:
    number = appearing["dice"] or appearing["fixed"]
    return dice(number) if number else ""


def _attacks(source: Record, family: str) -> list[Record]:
    routines = [
        [each for each in routine["attacks"] if not monster_effects.needs_no_roll(family, each)]
        for routine in source["attacks"]
    ]
    melee_first = sorted(
        filter(None, routines),
        key=lambda routine: all(each["name"] in _THROWN | _SHOT for each in routine),
    )
    return [
        _attack(source, family, attack) | {"routine": number}
        for number, routine in enumerate(melee_first)
        for attack in routine
    ]


def _attack(source: Record, family: str, attack: Record) -> Record:
    name = attack["name"]
    wielded = ours.label_of(family, ours.load("classic")["wielded"], "slashing")
    levels = sum(each["levels"] for each in monster_effects.automated(source, "energy_drain"))
    return {
        "name": ours.bilingual("classic_attacks", name, prose.capital(name)),
        "count": attack["count"],
        "damage": _damage(attack),
        "weapon": wielded if name == "weapon" else ours.weapon_type(name),
        "drain": levels if "energy_drain" in attack["effects"] else 0,
        "thrown": name in _THROWN,
        "shot": name in _SHOT,
        "natural": not attack["by_weapon"] and name not in _WEAPONS,
        "element": _ELEMENTS.get(name),
        "effects": monster_effects.on_a_hit(source, family, attack),
    }


def _damage(attack: Record) -> str:
    if attack["damage"]:
        return dice(attack["damage"])
    if attack["by_weapon"]:
        return f"1d6{_modifier(attack['by_weapon_modifier'])}"
    # A swarm lists its damage to armoured victims first.
    return str(attack["fixed_damage"] or next(iter(attack["fixed_damage_options"]), ""))


def _routine(routine: Record) -> str:
    attacks = []
    for attack in routine["attacks"]:
        damage = _damage(attack)
        if attack["by_weapon"]:
            damage += f" or by weapon{_modifier(attack['by_weapon_modifier'])}"
        effects = [effect.replace("_", " ") for effect in attack["effects"]]
        details = ", ".join(filter(None, [damage, *effects]))
        attacks.append(
            f"{attack['count']} × {attack['name']}" + (f" ({details})" if details else "")
        )
    return ", ".join(attacks)
