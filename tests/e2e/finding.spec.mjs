// What a newcomer needs is in view, or says where it is.
import { expect, test } from "./table.mjs";

test("HP, the weapon, its roll and the saves are on the first screenful", async ({ app, page }) => {
  await app.playIgor();
  await app.tap("Characters", /^Igor/);
  await page.evaluate(() => document.fonts.ready);
  const floor = (await page.locator("#nav").boundingBox()).y;
  for (const name of [/^Maximum 21/, /^Sword/, /^Roll the attack/, /^Death/, /^Spells/]) {
    const { y, height } = await app.main.getByRole("button", { name }).first().boundingBox();
    expect(y + height, String(name)).toBeLessThanOrEqual(floor);
  }
});

test("a fight is one tap from any screen while it lasts", async ({ app }) => {
  await app.exampleParty();
  await app.tap("Party", "Fight", "Type one in", "Into the fight", "Library", "Back to the fight");
  await expect(app.main.getByRole("button", { name: "Roll initiative" })).toBeVisible();
});

test("a list that is cut short says so, and shows the rest", async ({ app }) => {
  await app.exampleParty();
  await app.tap(/^Ottavio/, "Magic", "Learn a spell");
  const last = app.dialog.getByText("Power Word, Spell", { exact: true });
  await expect(app.dialog.locator("[aria-busy]")).toHaveCount(0);
  await expect(last).toHaveCount(0);
  await app.tap("Show more");
  await expect(last).toBeAttached();
});

test("the threshold explains itself", async ({ app }) => {
  await app.playIgor();
  await app.tap("threshold");
  await expect(app.dialog).toContainText("20");
});
