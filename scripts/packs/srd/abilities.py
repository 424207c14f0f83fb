"""Effects from the prose of a 5e monster's actions: breath, glares, poison and the like."""

import re

from output import Record
from srd import effects

_CATEGORIES = {"Dexterity": "breath", "Constitution": "death", "Strength": "paralysis"}
_CONDITIONS = {
    "blinded": "blind",
    "charmed": "charmed",
    "diseased": "diseased",
    # The app's "afraid" cannot act, where a frightened creature fights on.
    "frightened": "other",
    "paralyzed": "paralysed",
    "poisoned": "poisoned",
    "stunned": "stun",
    "unconscious": "asleep",
}
# Their saves come in stages, on a trigger, or for someone other than the target.
_MANUAL = {"Create Whirlwind", "Engulf", "Fetid Cloud", "Fling", "Roar", "Swallow", "Wall of Ice"}
_SAVE = re.compile(r"DC (?P<dc>\d+) (?P<ability>\w+)(?: or \w+)? saving throw")
_DICE = re.compile(r"\d+ \(([^)]+)\) (\w+) damage")
_FAILURE = re.compile(
    r"(?:,? taking| or (?:be knocked prone and )?take|\. On a failure, a target takes) "
)
_CONDITION = re.compile(rf"(?:or|and) (?:be|become|fall) (?:magically )?({'|'.join(_CONDITIONS)})")
_WORSE = re.compile(r"Until this poison ends, the target is (paralyzed|unconscious)")
_AREA = re.compile(r"\b(?:Each|Every) (?:creature|of those|non-undead|humanoid)|three bolts")
# Signs of an outcome that the effect does not hold.
_MORE = re.compile(
    r"fails (?:the saving throw )?by 5|result is 5|While poisoned|While charmed|reduces the target"
    r"|maximum|grappled \(|prone|The disease"
)


def convert(actions: list[Record]) -> list[Record]:
    """The actions that call for a save in place of an attack roll."""
    found = []
    for action in actions:
        if "to hit" in action["desc"] or action["name"] in _MANUAL:
            continue
        usage = action.get("usage", {})
        for name, text in _choices(action):
            is_breath = "Breath" in name
            outcome, notes = _outcome(text, is_breath)
            if not outcome.keys() & {"damage", "condition"} and not is_breath:
                continue
            found.append(
                {
                    "name": name,
                    "aim": "several" if is_breath or _AREA.search(text) else None,
                    "number": "3" if "three bolts" in text else None,
                    **outcome,
                    "per_day": usage.get("times"),
                    "note": effects.note(*notes, _recharge(usage)),
                }
            )
    return found


def riders(strike: Record) -> list[Record]:
    """What a hit does besides its damage."""
    text = strike["desc"].partition("Hit:")[2]
    if "is swallowed" in text:
        return [{"note": effects.note("more")}]
    outcome, notes = _outcome(text, is_breath=False)
    if not outcome and "grappled (" in text:
        notes = ["grapple"]
    elif not outcome and re.search("restrained|cursed|attaches|ignites|score is reduced", text):
        notes = ["more"]
    return [outcome | {"note": effects.note(*notes)}] if outcome or notes else []


def _choices(action: Record) -> list[tuple[str, str]]:
    """A metallic dragon's two breaths are written as one action."""
    breaths = re.findall(r"^(\w+ Breath)\. (.+)", action["desc"], re.MULTILINE)
    return breaths or [(action["name"], action["desc"])]


def _recharge(usage: Record) -> str:
    if "min_value" in usage:
        return f"recharge-{usage['min_value']}"
    return "rest" if "rest_types" in usage else ""


def _outcome(text: str, is_breath: bool) -> tuple[Record, list[str]]:
    """The first save in this text with what failing it does, and the keys of its notes."""
    save = _SAVE.search(text)
    if not save:
        return {}, []
    rest = text[save.end() :]
    failure = re.sub(r"^ (?:against this magic|against disease|\(target.s choice\))", "", rest)
    damage, condition = _damage(failure), _CONDITION.search(failure.partition(". ")[0])
    outcome: Record = {
        "save": {
            "against": "breath" if is_breath else _CATEGORIES.get(save["ability"], "spells"),
            "ability": save["ability"].lower(),
            "dc": int(save["dc"]),
            "halves": bool(damage) and " half " in rest,
        },
        **damage,
    }
    if not damage and not condition:
        return outcome, ["prone" if failure.startswith(" or be knocked prone") else "failure"]
    notes = []
    if condition:
        word = (_WORSE.search(rest) or condition)[1]
        outcome |= {"condition": _CONDITIONS[word], "lasts": _duration(failure[condition.end() :])}
        outcome["affects"] = _affects(text[: save.start()])
        notes += [word] if word in ("frightened", "poisoned") else []
    if _MORE.search(rest):
        notes.append("more")
    elif re.search("repeat the saving throw at the end of each", rest):
        notes.append("repeat")
    elif outcome.get("condition") in ("asleep", "charmed"):
        notes.append("ends")
    return outcome, notes


def _damage(failure: str) -> Record:
    lead = _FAILURE.match(failure)
    parts = _DICE.findall(failure[lead.end() :].partition(". ")[0]) if lead else []
    if not parts:
        return {}
    return {
        "damage": "+".join(dice.replace(" ", "") for dice, _ in parts),
        "element": effects.element(parts[0][1]) if len(parts) == 1 else None,
    }


def _duration(text: str) -> Record:
    if timed := re.match(r" for (\d+) (minute|hour|day)", text):
        return {"dice": timed[1], "unit": timed[2]}
    return {"dice": "1"} if re.match(r" until the (?:end|start) of [^.]*next turn", text) else {}


def _affects(text: str) -> Record:
    if "other than an elf or undead" in text:
        return {"spares": ["undead"], "spares_elves": True}
    return {"spares": ["undead"]} if re.search("other than an undead|non-undead", text) else {}
