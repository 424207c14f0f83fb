import { chips, meet } from "./referee.mjs";
import { App, expect, test } from "./table.mjs";

test("the players' view stays on until the eye is tapped, and no screen tells a secret", async ({ app, page }) => {
  await app.exampleParty();
  await app.tap("Party", "Map", "Generate a region", "Prepare a lair", /^Acolyte/, "Remove", "Prepare a lair", /^Acolyte/);
  await app.tap("Cleared without a fight", "Undo", "Re-roll: Site", "Back to the map", "Players’ view", "Undo");
  await expect(app.news).toContainText("for the referee’s eyes only");
  for (const screen of ["Clock", "Log", "Map", "Characters"]) {
    await app.tap(screen);
    await page.reload();
    await app.main.locator("h1").waitFor({ state: "attached" });
    await expect(page.getByRole("button", { name: "Players’ view" })).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator("body")).not.toContainText("Acolyte");
  }
  await app.tap("Party", "Log");
  expect(await app.download("Export as Markdown")).not.toContain("Acolyte");
  await app.tap("Players’ view");
  await expect(app.main).toContainText("Acolyte");
});

test("a link can turn it on, and the eye ends it for good", async ({ app, page }) => {
  await app.open("#/log?players=yes");
  await app.tap("Players’ view");
  await page.reload();
  await app.main.locator("h1").waitFor({ state: "attached" });
  await expect(page.getByRole("button", { name: "Players’ view" })).toHaveAttribute("aria-pressed", "false");
});

test("one tab faces the players while another stays the referee's", async ({ app, page, context, site }) => {
  await app.exampleParty();
  await app.tap("Party", "Map", "Generate a region", "Prepare a lair", /^Acolyte/, "Back to the map", "Players’ view", "Log");
  const referee = await new App(await context.newPage(), site).open("#/log");
  await expect(referee.page.getByRole("button", { name: "Players’ view" })).toHaveAttribute("aria-pressed", "true");
  await referee.tap("Players’ view");
  await expect(referee.main).toContainText("Acolyte");

  await page.reload();
  await expect(page.getByRole("button", { name: "Players’ view" })).toHaveAttribute("aria-pressed", "true");
  await expect(app.main).toContainText("Igor");
  await expect(page.locator("body")).not.toContainText("Acolyte");
  await referee.page.reload();
  await expect(referee.main).toContainText("Acolyte");
});

test("the players see that a monster is hurt, and never its hit points", async ({ app, page }) => {
  await app.exampleParty();
  await meet(app, ["Ogre", 1, 731]);
  const statBlocks = app.main.locator(".stat-blocks .card");
  await expect(statBlocks).toHaveCount(1);
  await app.tap(/^Ogre 731/);
  await app.fill({ "Hit points": 732 });
  await app.tap("Close", "Players’ view", /^Ogre unhurt/, "Damage", "5");
  await expect(chips(app)).toHaveText([/Ogre\s+hurt/]);
  await expect(app.news).toContainText("5 damage");
  await expect(statBlocks).toHaveCount(0);
  for (const taps of [[], [/^Ogre hurt/], ["Close", "Igor: Aim"], ["Close", "Improvise an effect"], ["Close", "Log"]]) {
    await app.tap(...taps);
    await expect(page.locator("body")).not.toContainText(/73[12]|727/);
  }
  expect(await app.download("Export as Markdown")).not.toContain("727");
  await app.tap("Players’ view");
  await expect(app.main).toContainText("727");
});
