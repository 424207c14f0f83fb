"""The attacks among a 5e monster's actions."""

import re
from itertools import count

import ours
from output import Record
from srd import abilities, effects

WEAPON_TYPES = {"bludgeoning": "blunt", "slashing": "slashing", "piercing": "piercing"}

_THROWN = {"Rock", "Javelin", "Harpoon", "Poisoned Dart"}
_WIELDED = re.compile(
    r"axe|bow|club|sword|shield|hammer|chain|dagger|fork|glaive|mace|maul|morningstar|\bpike"
    r"|pick|rapier|scimitar|sling|spear|staff|whip",
    re.IGNORECASE,
)
_DAMAGE = r"(\d+)(?: \(([^)]+)\))? (\w+)(?: or \w+)? damage"
# The source gives these two counts as a phrase and as dice.
_COUNTS = {"Number of Heads": 5, "1d4": 2}


def convert(actions: list[Record]) -> tuple[int, list[Record]]:
    """The best attack bonus, and each attack with its bonus relative to that."""
    strikes = [action for action in actions if "to hit" in action["desc"]]
    best = max((strike["attack_bonus"] for strike in strikes), default=0)
    main, *others = _multiattacks(actions) or [{}]
    # The source's data gives the veteran two shortsword attacks, and its prose one.
    if any("also make a shortsword attack" in action["desc"] for action in actions):
        main["Shortsword"] = 1
    alone = {
        name: times
        for other in reversed(others)
        if len(other) == 1
        for name, times in other.items()
    }
    numbers = count(int(any(_bare(strike["name"]) in main for strike in strikes)))
    attacks = []
    for strike in strikes:
        name = _bare(strike["name"])
        thrown = name in _THROWN
        drains = "maximum is reduced" in strike["desc"]
        attacks.append(
            {
                "name": strike["name"],
                "count": main.get(name) or alone.get(name, 1),
                **_damage(strike),
                "bonus": strike["attack_bonus"] - best,
                "drain": int(drains),
                "thrown": thrown,
                "shot": not thrown and strike["desc"].startswith("Ranged"),
                "natural": not thrown and not _WIELDED.search(name),
                "routine": 0 if name in main else next(numbers),
                # The drain stands for the save and what follows it.
                "effects": [] if drains else abilities.riders(strike),
            }
        )
    return best, attacks


def _bare(name: str) -> str:
    """In the singular, because a Multiattack may say "Claws" of a "Claw"."""
    return name.partition(" (")[0].removesuffix("s")


def _multiattacks(actions: list[Record]) -> list[dict[str, int]]:
    """Each way of making a Multiattack: how often each of its actions is taken."""
    ways: list[list[Record]] = []
    for action in actions:
        if action.get("actions"):
            ways.append(action["actions"])
        if "action_options" in action:
            options = action["action_options"]["from"]["options"]
            ways += [option.get("items", [option]) for option in options]
    return [
        {
            _bare(step["action_name"]): _COUNTS.get(step["count"]) or int(step["count"])
            for step in way
        }
        for way in ways
    ]


def _damage(strike: Record) -> Record:
    # Read from the prose: the source's damage list mixes in what needs a failed save.
    sentence = re.split(r"\.(?:\s|$)", strike["desc"].partition("Hit:")[2])[0]
    parts = re.findall(rf"(?:^ ?|plus ){_DAMAGE}", sentence)
    physical = WEAPON_TYPES.get(parts[0][2]) if parts else None
    kinds = {kind for _, _, kind in parts}
    return {
        "element": effects.element(kinds.pop()) if len(kinds) == 1 else None,
        "damage": "+".join((rolled or fixed).replace(" ", "") for fixed, rolled, _ in parts),
        "weapon": physical or ours.weapon_type(strike["name"]),
    }
