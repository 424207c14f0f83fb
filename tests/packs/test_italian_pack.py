import tempfile
import unittest
from pathlib import Path

import italian.pack
from italian import source
from output import Record, write_pack

SPELL = "A spark does 2d6 damage.\n**School.** Evocation"
SPARK = "Una scintilla infligge 2d6 danni."
SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")


def spans(text: str) -> list[Record]:
    return [{"text": text[:5]}, {"text": text[5:]}]


def part(name: str, text: str) -> Record:
    return {"name": name, "description": spans(text)}


def convert(entries: Record, files: source.Files) -> tuple[Record, str]:
    pack = {"id": "srd", "licence": "Ours.", "spells": [], "monsters": [], "items": [], "notes": []}
    return italian.pack.convert(pack | entries, {name: [] for name in source.SHA256} | files)


def convert_spell(text: str, level: int = 1) -> tuple[Record, str]:
    found = part("Scintilla", text) | {
        "level": level,
        "at_higher_levels": [],
        "components": "V",
        "ritual": False,
        "school": "Invocazione",
        "classes": [],
    }
    spell = {"name": ["Spark", "Scintilla"], "level": 1, "text": SPELL}
    return convert({"spells": [spell]}, {"spells": [found]})


def wolf_text(score: int) -> str | list[str]:
    english = [
        "Medium beast, unaligned.",
        " | ".join(["10 (+0)"] * 6),
        "**Immunities.** fire; cold",
        "**Traits.**\n**Keen Smell.** It smells supper from afar.",
        "**Actions.**\n**Multiattack.** It bites twice.\n**Bite.** It does 1d6.",
    ]
    found = {
        "name": "Lupo",
        "type": "Bestia",
        "size": "Media",
        "subtype": "",
        "alignment": "senza allineamento",
        "ability_scores": dict.fromkeys(SCORES, score),
        "cr_detail": "1 (200 PE) Olfatto acuto. Fiuta la cena da molto lontano e",
        "traits": [],
        "actions": [part("Multiattacco", "Morde due\n\nvolte. Morso. Infligge 1d6.")],
    }
    wolf = {"name": ["Wolf", "Lupo"], "text": "\n".join(english)}
    pack, _ = convert({"monsters": [wolf]}, {"monsters": [found]})
    text: str | list[str] = pack["monsters"][0]["text"]
    return text


class ItalianPack(unittest.TestCase):
    def test_a_matched_spell_has_both_texts_and_is_counted(self) -> None:
        pack, counts = convert_spell(SPARK)
        self.assertEqual(pack["spells"][0]["text"], [SPELL, f"{SPARK}\n**Scuola.** Invocazione"])
        self.assertIn("1 of 1 spells", counts)

    def test_a_doubtful_match_is_refused(self) -> None:
        for doubt, (pack, counts) in {
            "level": convert_spell(SPARK, level=2),
            "dice": convert_spell(SPARK.replace("2d6", "3d6")),
            "cut short": convert_spell("Fa 2d6."),
            "run on": convert_spell(SPARK + " E poi dell'altro." * 9),
        }.items():
            with self.subTest(doubt):
                self.assertEqual(pack["spells"][0]["text"], SPELL)
                self.assertIn("0 of 1 spells", counts)

    def test_a_monster_keeps_in_english_what_the_source_has_lost(self) -> None:
        self.assertEqual(
            wolf_text(10)[1].splitlines()[2:],
            [
                "**Immunità.** fuoco; freddo",
                "**Tratti.**",
                "**Olfatto acuto.** It smells supper from afar.",
                "**Azioni.**",
                "**Multiattacco.** Morde due volte.",
                "**Morso.** Infligge 1d6.",
            ],
        )

    def test_a_monster_with_other_scores_is_another_monster(self) -> None:
        self.assertIsInstance(wolf_text(11), str)

    def test_a_variant_does_not_take_the_text_of_its_family(self) -> None:
        text = "Rug, rare\nIt flies quite well."
        items = [
            {"id": "srd/magic-rug", "name": ["Rug", "Tappeto"], "text": text},
            {"id": "srd/magic-rug-red", "name": ["Rug (red)", "Tappeto (rosso)"], "text": text},
        ]
        facts = {"type": "Tappeto", "rarity": "raro", "attunement": False, "attunement_details": ""}
        found = part("Tappeto", "Vola piuttosto bene.") | facts
        pack, _ = convert({"items": items}, {"magic_items": [found]})
        self.assertEqual(
            [item["text"] for item in pack["items"]],
            [[text, "Tappeto, raro\nVola piuttosto bene."], text],
        )

    def test_a_feature_is_sought_only_in_its_own_class(self) -> None:
        feature = {"name": ["Nap", "Pisolino"], "text": "You doze."}
        classes = [{"name": name, "features": [feature.copy()]} for name in ("Ranger", "Warlock")]
        found = part("Ranger", "") | {
            "features": [part("Ozio", "Ozia.\n#### Pisolino\nSonnecchia.")]
        }
        pack, _ = convert({"classes": classes}, {"classes": [found]})
        self.assertEqual(
            [each["features"][0]["text"] for each in pack["classes"]],
            [["You doze.", "Sonnecchia."], "You doze."],
        )
        self.assertEqual(classes[0]["features"], [feature])

    def test_it_is_written_and_removed_beside_the_english_pack(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        write_pack({"id": "srd"}, folder)
        italian.pack.write({"id": "srd", "name": "It"}, folder)
        self.assertEqual((folder / "srd-it.json").read_text(), '{"id":"srd","name":"It"}')
        italian.pack.remove(folder)
        self.assertEqual([path.read_text() for path in folder.iterdir()], ['{"id":"srd"}'])

    def test_it_is_the_same_pack_with_a_second_attribution(self) -> None:
        pack, _ = convert({}, {})
        self.assertEqual(pack["id"], "srd")
        self.assertRegex(pack["licence"], rf"^Ours\.\n.*by/4\.0.*{source.REPOSITORY}.*changed")
