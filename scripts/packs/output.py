"""Write a pack as compact, reproducible JSON."""

import json
from pathlib import Path
from typing import Any

Record = dict[str, Any]

# Fields in which 0 does not mean the same as nothing.
_MEANINGFUL_ZEROS = {"most_dexterity"}


def write_pack(pack: Record, directory: Path) -> None:
    content = _without_defaults(pack)
    directory.mkdir(parents=True, exist_ok=True)
    path = directory / f"{pack['id']}.json"
    # Renamed into place, so that a running dev server never serves half a pack.
    partial = path.with_suffix(".partial")
    partial.write_bytes(json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode())
    partial.replace(path)


def _without_defaults(value: object) -> object:
    """Drop empty fields, which the reader fills in. Zeros in a list keep their places."""
    if isinstance(value, dict):
        return {
            key: _without_defaults(field)
            for key, field in value.items()
            if field or (key in _MEANINGFUL_ZEROS and field == 0)
        }
    if isinstance(value, list):
        return [_without_defaults(element) for element in value]
    return value
