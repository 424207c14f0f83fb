import { App, expect, test } from "./table.mjs";

test.beforeEach(async ({ app }) => {
  await app.tap("Use my own dice", "Dice");
});

test("00 is a hundred, and a stray digit does not wait for the next roll", async ({ app }) => {
  await app.tap("d%", "7", "Close", "d%", "0", "0", "Enter");
  await expect(app.news).toContainText("= 100");
});

test("a dB% asks for its tens, then its units", async ({ app }) => {
  await app.tap("dB%");
  await expect(app.dialog).toContainText("for the tens");
  await app.tap("3");
  await expect(app.dialog).toContainText("for the units");
  await app.tap("12");
  await expect(app.news).toContainText("= 42");
});

test("Back and a reload each give up the roll, and say so", async ({ app, page }) => {
  for (const leave of [() => page.goBack(), () => page.reload()]) {
    await app.tap("Dice", "d20");
    await app.dialog.waitFor();
    await leave();
    await expect(app.news).toContainText("The roll was not made");
    await expect(app.dialog).toHaveCount(0);
  }
});

test("Finish at once asks for the die, even when the app is rolling", async ({ app }) => {
  await app.tap("Use my own dice", "Characters");
  await app.playIgor();
  await app.tap("Gear");
  await app.fill({ Gold: 3000 });
  await app.tap("Train", "Pay 2,000 gp: With an expert", "Finish at once");
  await expect(app.dialog).toContainText("What does your");
});

test("a roll that one tab waits for is no news to another", async ({ app, page, context, site }) => {
  await app.tap("d20");
  await app.dialog.waitFor();
  const other = await new App(await context.newPage(), site).open("#/dice");
  await expect(other.news).toHaveCount(0);
  await page.reload();
  await expect(app.news).toContainText("The roll was not made");
});
