import { App, expect, test } from "./table.mjs";

test.use({ serviceWorkers: "block" });

test("a character is played before the last wasm file arrives, and a failed fetch can be tried again", async ({ page, site }) => {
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
  await page.route("**/it-*.json", (route) => route.abort());
  await app.tap("Settings", "Italiano");
  await expect(app.news.getByRole("alert")).toContainText("could not be loaded");
  await page.reload();
  await expect(app.main.locator("h1")).toHaveText("Settings");
});

test("a newcomer can read about the house rules while the game is on its way", async ({ page, site }) => {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  await page.route("**/game-*.wasm", (route) => arrival.then(() => route.continue()));
  const app = await new App(page, site).open();
  const tour = app.main.getByText("What the house rules are");
  await expect(tour).toBeVisible();
  await expect(app.main.getByRole("button", { name: "Type in a character" })).toBeDisabled();
  arrive();
  await app.exampleParty();
  await expect(tour).toHaveCount(0);
});
