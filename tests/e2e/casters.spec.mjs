import { expect, test } from "./table.mjs";

async function archmage(app, className) {
  await app.exampleParty();
  await app.tap(/^Ottavio/, "Sheet");
  await app.fill({ Level: 12, "Class from the library": className });
  await app.tap("Magic", "Learn a spell");
  await app.fill({ "Search by name": "lesser power word" });
  await app.tap("Learn Lesser Power Word, Spell", "Close");
}

test("with slots, a lesser power word casts a fireball that stays memorised", async ({ app }) => {
  await archmage(app, "Magic-User");
  await app.tap(/^Memorise: 2 of 2/, "Memorise Lesser Power Word, Spell", "Cast Lesser Power Word, Spell");
  await expect(app.dialog).not.toContainText("level 6");
  await app.tap(/^Fire Ball/, /^Cast Fire Ball/);
  await expect(app.news).toContainText("Casts Fire Ball through Lesser Power Word, Spell");
  await expect(app.main.getByRole("button", { name: "Cast Lesser Power Word" })).toHaveCount(0);
  await app.tap("Cast Fire Ball", /^Cast Fire Ball/, "Rest 8 hours", "Memorise yesterday’s list");
  await expect(app.news).toContainText("Memorises 2 spells again");
});

test("with points, only the power word is paid for, and silence stops it", async ({ app }) => {
  await archmage(app, "Spell-point mage");
  await app.tap("Cast Lesser Power Word, Spell", /^Fire Ball/, /^Cast Fire Ball/);
  await expect(app.main).toContainText("Spell points 67 / 79");
  await app.fill({ Silenced: true });
  await app.tap("Cast Fire Ball", /^Cast Fire Ball/);
  await expect(app.dialog.getByRole("alert")).toContainText("silenced");
  await app.tap("Overrule");
  await expect(app.news).toContainText(/referee overrules.*61 of 79/);
});

test("a ninja is built to level 5", async ({ app }) => {
  await app.tap("More ways", "Go step by step");
  await app.fill({ Name: "Kage", Strength: 10, Intelligence: 10, Wisdom: 10, Dexterity: 16, Constitution: 10, Charisma: 10 });
  await app.tap(/^Ninja/, "Roll hit points", "Ready to play", "Skills");
  await app.fill({ "Move Silently": 31 });
  await expect(app.news.getByRole("alert")).toContainText("30 points at most");
  await app.fill({ "Move Silently": 30, "Hide in Shadows": 29 });
  await app.tap("Hide in Shadows: one more");
  await expect(app.main).toContainText("Left to spread 0 / 60");
  for (let level = 2; level <= 5; level++) {
    await app.tap("Train", "Level up: Untrained", "Skills");
    await expect(app.main).toContainText(/Left to spread 30 \/ 30\s*Cap on one 15/);
    await app.fill({ "Move Silently": 10, Acrobatics: 5, "Catch Object": 15 });
  }
  await expect(app.main).toContainText("Ninja, level 5");
  await app.tap("Use my own dice", /^Move Silently 85% dB% ≥ 16 · true chance 96.53%/);
  await app.roll(1, 6);
  await expect(app.news).toContainText("Move Silently: success");
});

test.describe("in Italian", () => {
  test.use({ locale: "it-IT" });

  test("a level 5 Stregone recovers for two hours", async ({ app }) => {
    await app.tap("Altri modi", "Antiche Leggende");
    await app.fill({ Nome: "Isaura", Livello: 5, Classe: "Stregone", "PF pieni": 20 });
    await app.tap("Inizia a giocare", "Magia", /^Punti magici/);
    await app.fill({ "Sulla scheda": 30 });
    await app.tap("Chiudi", "Scrivi a mano");
    await app.fill({ Nome: "Vampa", "Costo in punti": 12 });
    await app.tap("Fatto", "Lancia Vampa", "Lancia Vampa");
    await app.fill({ "Gli stregoni recuperano ogni ora": true });
    await app.tap("Passa un’ora", "Passa un’ora");
    await expect(app.main).toContainText("Punti magici 16 / 30");
  });
});
