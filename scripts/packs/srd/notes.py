"""5e conditions and rules, as notes to read."""

import prose
from output import Record
from srd.database import Tables


def convert(tables: Tables) -> list[Record]:
    rules = (_note("rule", each, _body(each)) for each in tables["rules"] + tables["rule_sections"])
    return [
        *(
            _note("condition", each, prose.from_markdown(each["desc"]))
            for each in tables["conditions"]
        ),
        # Some chapters are only a heading over their sections.
        *(rule for rule in rules if rule["text"]),
    ]


def _note(kind: str, source: Record, text: str) -> Record:
    return {
        "id": f"srd/{kind}-{source['index']}",
        "name": source["name"],
        "kind": kind,
        "text": text,
    }


def _body(rule: Record) -> str:
    """A rule without the opening heading, which repeats its name."""
    first, _, rest = rule["desc"].partition("\n")
    return prose.from_markdown(rest if first.lstrip("# ") == rule["name"] else rule["desc"])
