"""Classic spells."""

import ours
import prose
from classic import measures, monsters, spell_effects, summaries
from classic.fields import spell_id
from output import Record


def convert(source: Record) -> Record:
    name, reverse = source["id"], source["reversed_form"]
    return {
        "id": spell_id(name),
        "name": ours.bilingual("classic_spells", name, source["name"]),
        "level": source["level"],
        "lists": [source["spell_list"]],
        "reversed": reverse and ours.bilingual("classic_reversed_spells", name, reverse["name"]),
        "range": measures.spell_range(source["range"], source["range_spec"]),
        "duration": measures.spell_duration(source["duration"], source["duration_spec"]),
        **_lasting(source["duration_spec"]),
        "effects": spell_effects.convert(name, source["modes"]),
        "reversed_effects": reverse
        and spell_effects.convert(name, reverse["modes"], is_reversed=True),
        "text": summaries.text("spells", name, _english_text(source)),
    }


def _english_text(source: Record) -> str:
    reverse = source["reversed_form"]
    return prose.join(
        _description(source),
        *map(_conjured, source["conjured_monsters"]),
        prose.titled(f"Reversed: {reverse['name']}", prose.from_wiki(reverse["prose"]))
        if reverse
        else "",
    )


def _lasting(duration: Record) -> Record:
    if duration["kind"] == "fixed":
        return {
            # "0" rather than nothing: a spell of 1 turn per level does last.
            "lasts": str(duration["dice"] or duration["amount"] or 0),
            "lasts_per_level": duration["per_level"],
            "unit": duration["unit"],
        }
    if limit := duration["concentration_cap_amount"]:
        return {"lasts": str(limit), "unit": duration["concentration_cap_unit"]}
    return {}


def _description(source: Record) -> str:
    # The ways of casting a spell often repeat the introduction, or each other.
    passages = [source["intro"], *(mode["prose"] for mode in source["modes"])]
    lines = dict.fromkeys(line for passage in passages for line in passage.splitlines())
    return prose.from_wiki(prose.join(*lines))


def _conjured(source: Record) -> str:
    hit_dice = source["hit_dice"]["count"]
    figures = f"AC {source['ac']} (descending), HD {hit_dice}, THAC0 {source['thac0']}."
    return prose.titled(source["name"], f"{figures} {monsters.describe(source)}")
