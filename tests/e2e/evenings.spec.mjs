import { readFile } from "node:fs/promises";
import { expect, test } from "./table.mjs";

const AGAINST = "Or enter your d20 against";

async function add(app, monsters, name) {
  await app.tap("Add monsters");
  await app.fill({ "Search by name": monsters });
  await app.tap(new RegExp(`^${name} \\d.*Classic`));
}

test("the example party fights a wight and two orcs", async ({ app, page }) => {
  await app.exampleParty();
  await app.tap("Use my own dice", "Party", "Fight");
  await add(app, "wight", "Wight");
  await add(app, "1d4 orcs", "Orc");
  await app.roll(2);
  await app.tap(/^Wight \d+\//);
  await app.fill({ "Hit points": 13 });
  await app.tap("Close", "Surprise");
  await app.roll(4, 5);
  await app.tap("Roll initiative");
  await app.roll(2, 6);
  await expect(app.main).toContainText("Monsters (6) → Party (2)");

  // Berta wears chain. With a helmet an 18 would be a plain hit.
  await app.tap(/^Orc 1 \d/, "Orc 1 attacks");
  await app.fill({ [AGAINST]: "Berta" });
  await app.tap("18, crit");
  await app.roll(4, 3);
  await expect(app.news).toContainText(/Critical hit!.*Takes 7 damage: 8 HP left/);
  await app.tap("Undo", /^Berta \d/, /^Critted on/);
  await app.fill({ Helmet: true });
  await app.tap("Close", /^Orc 1 \d/, "Orc 1 attacks");
  await app.fill({ [AGAINST]: "Berta" });
  await expect(app.dialog.getByRole("button", { name: "18, hit", exact: true })).toBeVisible();
  await app.tap("Close");

  await app.tap("Aim");
  await app.fill({ [AGAINST]: "Igor" });
  await app.tap("16, hit");
  await app.roll(9);
  await expect(app.news).toContainText(/Fails the save.*drained by 10 points, 10% in all: maximum 19 HP/);

  await page.reload();
  await app.tap("Berta: Aim");
  await app.fill({ [AGAINST]: "Wight" });
  await expect(app.dialog).toContainText("Harmed only by: Silver, Magic");
  await app.tap("Close", "Igor: Aim");
  await app.fill({ [AGAINST]: "Wight" });
  await app.tap("17, hit, threshold");
  await app.roll(8);
  await expect(app.news).toContainText(/Threshold of 17 reached.*Takes 11 damage/);
  await expect(app.news).not.toContainText("Critical");
  await app.tap("Roll again", "Overrule");
  await app.roll(12, 1);
  await expect(app.news).toContainText("Is slain");
  await app.tap("Morale 6");
  await app.roll(5, 4);
  await app.tap("End the fight", "End it, and share the XP");
  await expect(app.news).toContainText("The fight ends, for 70 XP");
});

test("six weeks in town, and one undo", async ({ app }) => {
  await app.exampleParty();
  await app.tap(/^Igor/, "Train", "Pay 2,000 gp: With an expert");
  await app.tap("Characters", /^Berta/, "Train", "Pay 4,000 gp: Intensive training");
  await app.tap("Party", "Clock", "Sickness or privation: Ottavio");
  await app.fill({ Name: "Fever", "Days, if it ends": 10 });
  await app.tap("It begins");
  await expect(app.news).toContainText("give nothing back");
  await expect(app.main).toContainText(/Igor · in 20 days.*Lince · in 30 days.*Berta · in 40 days/);
  const before = await app.main.innerText();

  await app.tap("6", "Week");
  await expect(app.dialog).toContainText(/31 March, year 1, 08:00\s*[\w, ]*Lince\s*1 HP of wasting \(Idleness\)/);
  await app.tap("Go on to 12 April, year 1, 08:00");
  await app.roll(3, 4, 4, 3, 2);
  await app.tap("Party");
  await expect(app.main).toContainText(/Igor.*28\/28.*Berta.*15\/21.*Ottavio.*5\/5.*Lince.*10\/10/);

  await app.tap("Undo", "Clock");
  await expect(app.main).toHaveText(before, { useInnerText: true });
});

test("a pasted table names its gap, rolls, and the log exports as Markdown", async ({ app, page }) => {
  await app.tap("Party", "Tables", "Add a table");
  await app.fill({ Name: "Omens", Rows: "1-2 Crows\n5-6 <b>*Fog*</b>" });
  await expect(app.main.getByRole("alert")).toContainText("no row covers 3 to 4");
  await expect(page.getByLabel("Rows")).toHaveValue(/Crows/);
  await app.fill({ Rows: "1-4 Crows\n5-6 <b>*Fog*</b>" });
  await app.tap("Add the table", "Use my own dice", "Roll 1d6");
  await app.roll(6);
  await app.tap("Party", "Log");
  await app.fill({ "With the words": "fog" });
  const [file] = await Promise.all([page.waitForEvent("download"), app.tap("Export as Markdown")]);
  const markdown = await readFile(await file.path(), "utf8");
  expect(markdown).toContain("- Omens: \\<b\\>\\*Fog\\*\\</b\\>");
  expect(markdown).not.toContain("Homebrew");
});
