"""First-edition races."""

import ours
from first_edition.classes import class_id, scores
from first_edition.items import item_ids
from output import Record


def convert() -> list[Record]:
    return [_race(key, source) for key, source in ours.load("first_edition/races").items()]


def _race(key: str, source: Record) -> Record:
    knacks = source["knacks"]
    return {
        "id": f"1e/race-{key}",
        "game": "1e",
        **source,
        **{
            field: scores(source[field])
            for field in ("adjustments", "minimums", "maximums")
            if field in source
        },
        "classes": [
            [class_id(each) for each in together.split("/")]
            for together in source.get("classes", "").split()
        ],
        "limits": [
            {"class": class_id(limited), "level": limit["level"], "minimums": scores(limit)}
            for limited, limits in source.get("limits", {}).items()
            for limit in limits
        ],
        "knacks": {**knacks, "favoured": item_ids(knacks.get("favoured", ""))},
    }
