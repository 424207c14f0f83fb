import { App, expect, test } from "./table.mjs";

test("a paper character is typed in, played offline, and is still there next week", async ({ app, page, site }) => {
  await app.tap("Type in a character", /^Ascending from 20/);
  await app.fill({ Name: "Brunilde", Class: "Fighter", Level: 3, XP: "8,000", "Full HP": 20, Gold: 2500 });
  await app.fill({ Strength: 16, Constitution: 13, "Armour class": 16, "Attack bonus": 2, Helmet: true });
  await app.tap("Saves, alignment and hit die");
  await app.fill({ Death: 11 });
  await app.fill({ Weapon: "Axe", Damage: "1d8+2", "To hit": 3 });
  await app.tap("Chain", "Ready to play");
  await app.hasHitPoints(20, 20);

  const browser = await page.context().newCDPSession(page);
  expect((await browser.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await app.loseSignal();

  await app.tap("Use my own dice", "16, AC 21");
  await app.roll(5);
  await expect(app.news).toContainText("hits AC 21 or worse");
  await app.fill({ "Target AC": 27 });
  await app.tap("Chain", "19, crit, threshold");
  await app.roll(8, 3);
  await expect(app.news).toContainText("Deals 13 damage");

  await app.tap("Damage", "7");
  await app.hasHitPoints(13, 20);
  await app.tap("Drain");
  await app.fill({ "Drained by": "Wight" });
  await app.tap("Save against death");
  await app.roll(10);
  await app.hasHitPoints(13, 18);

  await page.reload();
  await app.tap("Maximum 18 HP: show why");
  await expect(app.dialog).toContainText(/Drained 10%.*Wight.*a cure gives back 2 HP/);
  await app.tap("Close", "Train");
  for (const [way, mean] of Object.entries({ untrained: "11/2", solo: "25/4", expert: "7" })) {
    await expect(page.locator(`[data-figure=${way}-mean]`)).toHaveAttribute("value", mean);
  }
  await app.tap("Pay 2,000 gp: With an expert", "Finish at once");
  await app.roll(4);
  await expect(app.news).toContainText("Reaches level 4 and gains 8 HP");
  await app.tap("Undo");
  await expect(app.main).toContainText("Fighter, level 3");
  await app.tap("Redo", "Play");

  const nextWeek = await page.context().newPage();
  await page.close();
  await nextWeek.clock.setFixedTime(Date.now() + 7 * 86_400_000);
  const reopened = await new App(nextWeek, site).open();
  await expect(reopened.main).toContainText("Fighter, level 4");
  await reopened.hasHitPoints(21, 26);
});
