"""Writes the fuzzer's first inputs, from the tests' own samples. Usage: seeds.py FOLDER"""

import json
import sys
from pathlib import Path
from urllib.parse import unquote

FIXTURES = Path("tests/fixtures")


def texts(pattern):
    return [file.read_text() for file in FIXTURES.glob(pattern)]


def samples(name):
    return [case["text"] for case in json.loads((FIXTURES / "samples" / name).read_text())]


cases = [json.loads(file.read_text()) for file in Path("tests/reference").glob("*.json")]
links = [case["link"] for file in cases for case in file]
small_exports = texts("*/*/hand-written-pack.json") + texts("format-2/*-export.json")
SEEDS = {
    "dice": [unquote(link.split("roll=")[1].split("&")[0]) for link in links if "roll=" in link],
    "addresses": links,
    "tables": samples("tables.json"),
    "stat-blocks": samples("stat-blocks.json"),
    "imports": texts("*/backup.json") + texts("samples/foundry/*.json") + small_exports,
    "share-codes": texts("**/*link.txt") + small_exports,
    "migration": texts("*/local-storage.json"),
}
for reader, seeds in SEEDS.items():
    folder = Path(sys.argv[1], reader)
    folder.mkdir(parents=True, exist_ok=True)
    for place, seed in enumerate(seeds):
        (folder / f"seed-{place}").write_text(seed)
