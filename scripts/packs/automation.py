"""Count how much of a pack the app resolves by itself."""

from output import Record

# The parts of an effect that change something, besides its condition.
_OUTCOMES = "damage healing scale modifiers kills drain cures dispels raises"


def summary(pack: Record) -> str:
    spells = [_any_automated(spell, "effects", "reversed_effects") for spell in pack["spells"]]
    specials = [each for monster in pack["monsters"] for each in _special_attacks(monster)]
    defended = [
        bool(monster.get("harmed_only_by") or any((monster.get("defences") or {}).values()))
        for monster in pack["monsters"]
    ]
    activations = [item["activation"] for item in pack["items"] if item.get("activation")]
    items = [_any_automated(each, "effects") for each in activations]
    counts = {
        "spells automated": spells,
        "special attacks automated": specials,
        "monsters with defences": defended,
        "usable items automated": items,
    }
    return "\n".join(
        f"{pack['id']}: {sum(flags)} of {len(flags)} {label}" for label, flags in counts.items()
    )


def _is_automated(effect: Record) -> bool:
    """A note, a save or a timed badge alone leaves the outcome to the referee."""
    has_condition = (effect.get("condition") or "other") != "other"
    return has_condition or any(effect.get(part) for part in _OUTCOMES.split())


def _any_automated(entry: Record, *fields: str) -> bool:
    return any(_is_automated(effect) for field in fields for effect in entry.get(field) or [])


def _special_attacks(monster: Record) -> list[bool]:
    """Whether each is automated. One that several attacks carry counts once."""
    attacks = monster.get("attacks") or []
    effects = [effect for owner in (monster, *attacks) for effect in owner.get("effects") or []]
    by_name = {str(effect.get("name")): _is_automated(effect) for effect in effects}
    drain = [True] if any(attack.get("drain") for attack in attacks) else []
    return [*by_name.values(), *drain]
