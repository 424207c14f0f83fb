"""What a 5e magic item adds to a sheet while it is worn or held."""

import re

import ours
from output import Record
from srd import effects

_SAVE_CATEGORIES = 5


def convert(name: str, text: str) -> Record:
    labels = ours.load("srd")["knacks"]
    knacks: Record = {}
    if bonus := labels["saves"].get(name):
        knacks["saves"] = [bonus] * _SAVE_CATEGORIES
    strength = re.search(r"Strength score (?:is|changes to)(?: a)? (\d+)", text)
    if strength and name.startswith(("belt-", "gauntlets-")):
        knacks["strength"] = int(strength[1])
    if name.startswith(tuple(labels["resistant"].split())):
        knacks["half_damage_from"] = effects.resisted(text)
    own: Record = labels["others"].get(name, {})
    return {key: value for key, value in (knacks | own).items() if value}
