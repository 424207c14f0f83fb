import hashlib
import tempfile
import unittest
from pathlib import Path

from italian import source

CONTENT = b'[{"name": "Luce"}]'
HASHES = {"spells": hashlib.sha256(CONTENT).hexdigest()}


class Source(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.places = (str(self.folder), self.folder.as_uri())

    def test_pinned_files_are_read_from_a_folder_or_an_address(self) -> None:
        (self.folder / "spells.json").write_bytes(CONTENT)
        for place in self.places:
            self.assertEqual(source.read(place, HASHES), {"spells": [{"name": "Luce"}]})

    def test_a_changed_file_is_refused(self) -> None:
        (self.folder / "spells.json").write_bytes(CONTENT + b"\n")
        for place in self.places:
            with self.assertRaisesRegex(source.SourceError, "spells.json does not have the pinned"):
                source.read(place, HASHES)

    def test_a_missing_file_is_named(self) -> None:
        for place in self.places:
            with self.assertRaisesRegex(source.SourceError, "cannot read .*spells.json"):
                source.read(place, HASHES)
