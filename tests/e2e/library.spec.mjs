import { expect, test } from "./table.mjs";

test("one tap makes a character, and plate and a helmet change AC and the critical range", async ({ app }) => {
  await app.tap("Roll a character");
  await expect(app.main.locator("h1")).toHaveText(/\S+ \S+/);
  await expect(app.main.getByRole("group", { name: "The face on your d20" })).toBeVisible();

  // A magic-user's kit has no armour, so the figures are known.
  await app.tap("Characters", "More ways");
  await app.fill({ "Class from the library": "Magic-User" });
  await app.tap("Roll everything", "Sheet");
  await app.fill({ Gold: 100, Dexterity: 10 });
  await app.tap("Gear");
  await expect(app.main).toContainText(/AC 11\s*Critted on 15–20/);
  await app.tap("Buy or find");
  await app.fill({ "Search by name": "plate" });
  await app.tap("Buy: Plate mail");
  await app.fill({ "Search by name": "helmet" });
  await app.tap("Buy: Helmet", "Close");
  // Armour that is not for the class is stowed until the player says so.
  await expect(app.main).toContainText(/AC 11\s*Critted on 16–20/);
  await app.tap("Stowed: Plate mail");
  await expect(app.main).toContainText(/AC 17\s*Critted on 20/);
  await expect(app.main.getByLabel("Gold", { exact: true })).toHaveValue("30");
});

test("the wight, True Resurrection and both licences are found offline", async ({ app, page }) => {
  await app.loseSignal();
  await app.open("#/library?q=wight");
  await page.reload();
  await app.tap(/^Wight .*Classic/);
  await expect(app.main).toContainText("Drains energy");
  await app.tap("1d8");
  await expect(app.news).toContainText(/1d8\s+= [1-8]/);
  await app.tap("Library");
  await app.fill({ "Search by name": "true resurrection" });
  await app.tap(/^True Resurrection/);
  await expect(app.main.locator(".prose[lang=en]")).toContainText("200 years");
  for (const [pack, terms] of [["Classic (B/X)", /Open Game License/i], ["5e SRD 5.1", /Creative Commons/]]) {
    await app.tap("Settings", "Content packs", pack);
    await expect(app.dialog).toContainText(terms);
    await app.tap("Close");
  }
});

test("a character is made step by step with real dice", async ({ app }) => {
  await app.tap("More ways", "Go step by step", "Use my own dice");
  await app.fill({ Strength: 16, Dexterity: 10, Constitution: 13 });
  await app.tap("Fighter (+10% XP)", "Roll hit points", "Roll gold");
  await app.roll(6, 5, 4);
  await expect(app.main.getByLabel("Gold", { exact: true })).toHaveValue("150");
  await app.tap("Take the class’s kit", "Roll a name", "Ready to play");
  await app.hasHitPoints(9, 9);
  // The gold runs to plate, a shield and a helmet.
  await expect(app.main).toContainText(/AC 18\s*Critted on 20/);
});

test("a class is typed in from a book, and travels as a pack", async ({ app, page }) => {
  await app.tap("Library", "Add your own", "Class");
  await app.fill({ Name: "Ranger", "Table of levels": "0 20 14 15 16 17 17\n2,250 19\n4,500 18 13 14 15 16 16" });
  await app.tap("d10", "Done");
  await expect(app.main.getByRole("row", { name: /^20†/ })).toContainText("42,750");
  await app.tap("Library", "Share Homebrew");
  const [file] = await Promise.all([page.waitForEvent("download"), app.tap("Export a file")]);
  await app.tap("Close", "Remove Homebrew", "Move to the bin", "Import a pack");
  await page.locator("input[type=file]").setInputFiles(await file.path());
  await app.tap("Add to the library");
  await app.fill({ "Search by name": "ranger", Kind: "Class" });
  await app.tap(/^Ranger/, "Make a character of this class");
  await expect(app.main).toContainText("Ranger, level 1");
});

test("a class's own list of weapons can be switched off and on again", async ({ app }) => {
  await app.open("#/library?id=classic/class-cleric&edit=yes");
  const toggle = app.main.getByLabel("Only its own list of weapons");
  await toggle.click();
  await expect(toggle).not.toBeChecked();
  await toggle.click();
  await expect(toggle).toBeChecked();
});
