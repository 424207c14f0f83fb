"""What classic equipment and magic items say of themselves, in both languages."""

import ours
import prose
from classic import summaries
from classic.fields import dice
from classic.measures import metres
from output import Record

_BANDS = {"short": "corta", "medium": "media", "long": "lunga"}


def mundane(source: Record) -> list[str]:
    """The source has no prose for equipment, so state the figures that have no field."""
    improvised = source.get("combat") or {}
    combat = improvised or source
    light = source.get("params", {})
    facts = []
    if capacity := source.get("capacity_coins"):
        facts.append((f"Holds {capacity} coins.", f"Contiene {capacity} monete."))
    if turns := light.get("burn_turns") or light.get("burn_turns_per_flask"):
        radius = light["light_radius_feet"]
        facts.append(
            (
                f"Lights a {radius}' radius for {turns} turns.",
                f"Illumina nel raggio di {metres(radius)} per {turns} turni.",
            )
        )
    if damage := improvised.get("damage"):
        facts.append(
            (prose.titled("Damage as a weapon", damage), prose.titled("Danni come arma", damage))
        )
    if qualities := combat.get("qualities"):
        facts.append(_qualities(qualities))
    if ranges := combat.get("missile_ranges"):
        facts.append(_ranges(ranges))
    return [prose.join(*lines) for lines in zip(*facts, strict=True)]


def _qualities(names: list[str]) -> tuple[str, str]:
    italian = ours.load("italian")["classic_qualities"]
    return (
        prose.listed("Qualities", (name.replace("_", "-") for name in names)),
        prose.listed("Proprietà", (italian[name] for name in names)),
    )


def _ranges(ranges: Record) -> tuple[str, str]:
    feet = {band: ranges[band]["max_feet"] for band in _BANDS}
    return (
        prose.listed("Range", (f"{band} {feet[band]}'" for band in _BANDS)),
        prose.listed("Gittata", (f"{_BANDS[band]} {metres(feet[band])}" for band in _BANDS)),
    )


def magic(source: Record) -> list[str]:
    penalty = f"Cursed: {source['attack_bonus']} to attack and damage rolls."
    english = prose.join(
        prose.from_wiki("\n".join(source["manual"]) or penalty),
        *(prose.titled(curse["name"], curse["prose"]) for curse in source["curses"]),
        prose.listed("Leads to", filter(None, map(_hoard_part, source["hoard_recipe"]))),
    )
    if hoard := source["hoard_recipe"]:
        return [english, prose.listed("Conduce a", filter(None, map(_italian_hoard_part, hoard)))]
    has_a_line = source["id"] in ours.load("classic_summaries")["magic_items"]
    if source["category"] in ("armour", "sword", "weapon") and not has_a_line:
        return [english, _italian_bonus(source)]
    return summaries.text("magic_items", source["id"], english)


def _italian_bonus(source: Record) -> str:
    if bonus := source["ac_bonus"]:
        return f"{'Migliora' if bonus > 0 else 'Peggiora'} la CA di {abs(bonus)}."
    foes = ours.load("classic")["foes"]
    better = "".join(
        f", o {each['bonus']:+} contro {foes[each['label'].lower()][1]}"
        for each in source["versus"]
    )
    return f"{source['attack_bonus']:+} per colpire e ai danni{better}."


def _hoard_part(entry: Record) -> str:
    if coins := entry["coins"]:
        return f"{dice(coins['dice'])} {coins['denomination']}"
    if entry["gems_dice"]:
        return f"{dice(entry['gems_dice'])} gems"
    if entry["jewellery_dice"]:
        return f"{dice(entry['jewellery_dice'])} pieces of jewellery"
    return ", ".join(
        f"{each['count']} × {' or '.join(each['categories']) or 'magic item'}"
        + "".join(f" (no {category}s)" for category in each["exclude"])
        for each in entry["magic"]
    )


def _italian_hoard_part(entry: Record) -> str:
    words = ours.load("italian")["classic_hoards"]
    if coins := entry["coins"]:
        return f"{dice(coins['dice'])} {words[coins['denomination']]}"
    for kind in ("gems", "jewellery"):
        if amount := entry[f"{kind}_dice"]:
            return f"{dice(amount)} {words[kind]}"
    return ", ".join(
        f"{each['count']} × {' o '.join(words[name] for name in each['categories'] or ['any'])}"
        + "".join(f" (non una {words[name]})" for name in each["exclude"])
        for each in entry["magic"]
    )
