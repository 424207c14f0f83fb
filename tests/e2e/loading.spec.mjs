import { App, expect, test } from "./table.mjs";

test.use({ serviceWorkers: "block" });

test("a character is played before the second wasm file arrives, and a failed fetch can be tried again", async ({ page, site }) => {
  await page.route("**/later-*.wasm", (route) => route.abort());
  const app = await new App(page, site).open();
  await app.tap("Roll a character", "Play", "Roll the attack");
  await expect(app.news).toContainText("Attack 1d20");
  await app.tap("Dice");
  await expect(app.main.getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  await app.tap("Try again");
  await expect(app.main.locator("[data-figure=mean]")).toHaveAttribute("value", "21/2");
});

test("a language that cannot be fetched is refused, and the app goes on in the other", async ({ app, page }) => {
  await page.route("**/it-*.txt", (route) => route.abort());
  await app.tap("Settings", "Italiano");
  await expect(app.news.getByRole("alert")).toContainText("could not be loaded");
  await page.reload();
  await expect(app.main.locator("h1")).toHaveText("Settings");
});
