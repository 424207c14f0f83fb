"""Read the pinned files of the Italian SRD 5.1, from an address or a folder."""

import hashlib
import json
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from output import Record

REPOSITORY = "emiliopalmerini/quintaedizione-data-ita"
COMMIT = "704593d59b80df0dca681e137674ae29638720f4"
ADDRESS = f"https://raw.githubusercontent.com/{REPOSITORY}/{COMMIT}/data/srd/srd-5e"
SHA256 = {
    "classes": "ec11db07b3ddb2965fb69b6dde3ead865af2ff00a2ea8b022a8bddac57c374b0",
    "equipment": "8a7bdf42ab3d866745fea38bff45b9def3edd8350d92232e4c8d13be386e9489",
    "magic_items": "c38e763f36bacd4889b07457a6970fcc1f9b79b0cafed5a31fdca3659d28eb32",
    "monsters": "11157b255716a367e0f575e72eb9cd01b28ae1c5423c097be7e900fd6a9cd7ac",
    "rules_gameplay": "05c6ab9d397e9722786d0729cb488c226a310f3ef677f1cc6964fbbb180d4e63",
    "species": "a93fc4177bebcbb86d28882df5101bc22dbbc19afce1f0860367a258be37cad6",
    "spells": "426646f3a782f451825e45ab29d1ebf9a2f7cc6b1073d19d15d66599117845a2",
}

Files = dict[str, list[Record]]


class SourceError(Exception):
    """A file could not be had, or is not the pinned one."""


def read(place: str, hashes: dict[str, str] = SHA256) -> Files:
    files = {}
    for name, sha256 in hashes.items():
        location = f"{place}/{name}.json"
        content = _content(location)
        if hashlib.sha256(content).hexdigest() != sha256:
            raise SourceError(f"{location} does not have the pinned sha256")
        files[name] = json.loads(content)
    return files


def _content(location: str) -> bytes:
    try:
        if "://" not in location:
            return Path(location).read_bytes()
        with urlopen(location, timeout=60) as response:
            return bytes(response.read())
    except (OSError, HTTPException) as error:
        raise SourceError(f"cannot read {location}: {error}") from error
