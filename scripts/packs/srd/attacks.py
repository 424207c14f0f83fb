"""The attacks among a 5e monster's actions."""

import re

import ours
from output import Record

WEAPON_TYPES = {"bludgeoning": "blunt", "slashing": "slashing", "piercing": "piercing"}

_THROWN = {"Rock", "Javelin", "Harpoon", "Poisoned Dart"}
_DAMAGE = r"(\d+)(?: \(([^)]+)\))? (\w+)(?: or \w+)? damage"
# The source gives these two counts as a phrase and as dice.
_COUNTS = {"Number of Heads": 5, "1d4": 2}


def convert(actions: list[Record]) -> tuple[int, list[Record]]:
    """The best attack bonus, and each attack with its bonus relative to that."""
    strikes = [action for action in actions if "to hit" in action["desc"]]
    best = max((strike["attack_bonus"] for strike in strikes), default=0)
    counts = _multiattack(actions)
    return best, [
        {
            "name": strike["name"],
            "count": counts.get(_bare(strike["name"]), 1),
            **_damage(strike),
            "bonus": strike["attack_bonus"] - best,
            "drain": int("maximum is reduced" in strike["desc"]),
            "thrown": strike["name"] in _THROWN,
        }
        for strike in strikes
    ]


def _bare(name: str) -> str:
    return name.partition(" (")[0]


def _multiattack(actions: list[Record]) -> dict[str, int]:
    """How often each attack is made in the first routine that has it."""
    steps: list[Record] = []
    for action in actions:
        steps += action.get("actions", [])
        if "action_options" in action:
            for option in action["action_options"]["from"]["options"]:
                steps += option.get("items", [option])
    return {
        _bare(step["action_name"]): _COUNTS.get(step["count"]) or int(step["count"])
        for step in reversed(steps)
    }


def _damage(strike: Record) -> Record:
    # Read from the prose: the source's damage list mixes in what needs a failed save.
    sentence = re.split(r"\.(?:\s|$)", strike["desc"].partition("Hit:")[2])[0]
    parts = re.findall(rf"(?:^ ?|plus ){_DAMAGE}", sentence)
    physical = WEAPON_TYPES.get(parts[0][2]) if parts else None
    return {
        "damage": "+".join((rolled or fixed).replace(" ", "") for fixed, rolled, _ in parts),
        "weapon": physical or ours.weapon_type(strike["name"]),
    }
