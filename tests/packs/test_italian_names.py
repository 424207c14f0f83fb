import unittest

from italian import names
from output import Record


class Names(unittest.TestCase):
    def test_patterns_make_the_names_of_families(self) -> None:
        for section, english, italian in [
            ("monsters", "Young Gold Dragon", "Drago d'oro giovane"),
            ("monsters", "Wererat, Rat Form", "Topo mannaro, forma di topo"),
            ("items", "Weapon, +2", "Arma +2"),
            ("items", "Weapon, +1, +2, or +3", "Arma +1, +2 o +3"),
            ("monsters", "Young Plaid Dragon", None),
        ]:
            with self.subTest(english):
                self.assertEqual(names.translate(section, english), italian)

    def test_attacks_effects_and_features_are_named(self) -> None:
        bite = {"name": "Bite", "effects": [{"name": "Charm"}, {"damage": "1d6"}]}
        rage = {"name": "Rage"}
        pack: Record = {
            "monsters": [{"name": "Goblin", "attacks": [bite]}],
            "items": [{"name": ["Club", "Clava"]}],
            "classes": [{"features": [rage]}],
        }
        names.add(pack)
        self.assertEqual(bite["name"], ["Bite", "Morso"])
        self.assertEqual(bite["effects"], [{"name": ["Charm", "Fascino"]}, {"damage": "1d6"}])
        self.assertEqual(rage["name"], ["Rage", "Ira"])
        self.assertEqual(pack["monsters"][0]["name"], "Goblin")
        self.assertEqual(pack["items"][0]["name"], ["Club", "Clava"])

    def test_every_missing_name_is_reported(self) -> None:
        pack = {"monsters": [{"name": "Snark"}], "spells": [{"name": "Boojum"}]}
        with self.assertRaisesRegex(names.MissingNames, "Snark.*Boojum"):
            names.add(pack)
