import unittest

from italian import clean

FOOTER = "Systems Reference Document 5.1 160"


class Cleaning(unittest.TestCase):
    def test_a_sentence_is_joined_across_lines_and_pages(self) -> None:
        text = f"Il gatto dor-\n\nme sul\n\n{FOOTER}\n\ntetto. Poi {FOOTER} scende.\n\nPiove."
        self.assertEqual(clean.paragraphs(text), "Il gatto dorme sul tetto. Poi scende.\nPiove.")

    def test_compounds_keep_their_hyphens(self) -> None:
        self.assertEqual(clean.line("Va a\n\nnord-est."), "Va a nord-est.")

    def test_lead_ins_open_paragraphs_even_with_marks_lost(self) -> None:
        text = "Un gatto. _**Coda.**_ È lunga.Baffi.**_ Sono corti."
        self.assertEqual(
            clean.paragraphs(text), "Un gatto.\n**Coda.** È lunga.\n**Baffi.** Sono corti."
        )

    def test_a_dice_table_gets_its_rows_back(self) -> None:
        text = "d4\n\nUmore\n\n1–3\n\nDorme.\n\nRussa.\n\n4\n\nMangia.\n\nFine."
        self.assertEqual(
            clean.paragraphs(text), "d4 | Umore\n1–3 | Dorme. Russa.\n4 | Mangia.\nFine."
        )

    def test_loose_cells_take_the_shape_of_the_english_table_only_if_they_fit(self) -> None:
        loose = "Gatti\nNome\nPeso\nTom\n4\nLeo\n6"
        mended = clean.with_tables(loose, "Name | Weight\nTom | 9\nLeo | 13")
        self.assertEqual(mended, "Gatti\nNome | Peso\nTom | 4\nLeo | 6")
        self.assertFalse(clean.has_scraps(mended))
        self.assertTrue(clean.has_scraps(clean.with_tables(loose, "Name | Weight\nTom | 9")))
