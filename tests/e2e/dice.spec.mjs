import { expect, test } from "./table.mjs";

const history = (app) => app.main.locator(".logged");

test.beforeEach(({ app }) => app.open("#/dice"));

test("the tray rolls in one tap, and shows the faces behind the total", async ({ app }) => {
  await app.tap("d20");
  await expect(app.news).toContainText(/^\s*1?d20 += ([1-9]|1\d|20)(?!\d)/);
  await app.tap("3d6");
  await expect(app.news.locator(".face")).toHaveText([/^[1-6]$/, /^[1-6]$/, /^[1-6]$/]);
  const faces = await app.news.locator(".face").allTextContents();
  await expect(app.news.locator("b")).toHaveText(`= ${faces.reduce((sum, face) => sum + Number(face), 0)}`);
});

test("an undone roll stays in the history, marked", async ({ app, page }) => {
  await app.tap("d4", "d12", "Undo");
  await expect(history(app)).toHaveText([/d12.*Undone/, /d4(?!.*Undone)/]);
  await page.reload();
  await expect(history(app)).toHaveText([/d12.*Undone/, /d4(?!.*Undone)/]);
});

test("a saved roll survives a reload", async ({ app, page }) => {
  await app.fill({ "Dice to roll": "5d6+2" });
  await app.tap("Save this roll");
  await app.fill({ Name: "Fireball" });
  await app.tap("Save");
  await page.reload();
  await app.tap(/^Fireball/);
  await expect(app.news).toContainText("5d6+2");
  await expect(app.news.locator(".face")).toHaveCount(5);
  await app.tap("Remove Fireball");
  await expect(app.main).not.toContainText("Fireball");
});

test("a mistake is marked where it is, and nothing is rolled", async ({ app }) => {
  await app.fill({ "Dice to roll": "2d6+?3" });
  await expect(app.main.locator("mark")).toHaveText("?");
  await app.tap("Roll");
  await expect(app.news.getByRole("alert")).toContainText("at character 5");
  await expect(history(app)).toHaveCount(0);
});

test("real dice are asked for one by one, with a keypad for d%", async ({ app }) => {
  await app.fill({ "Dice to roll": "4d6kh3" });
  await app.tap("Use my own dice", "Roll");
  await app.roll(6, 1, 4, 5);
  await expect(app.news).toContainText("= 15");
  await expect(app.news.getByTitle("Dropped")).toHaveText("1");

  await app.tap("d%");
  await app.roll(101);
  await expect(app.dialog.getByRole("alert")).toContainText("101 is not a face");
  await app.roll(73);
  await expect(history(app)).toHaveText([/= 73/, /= 15/]);
});

test("two rolls are compared exactly", async ({ app, page }) => {
  await app.fill({ "Dice to roll": "1d6", "Compare with": "1d4" });
  for (const [name, value] of Object.entries({ "versus-mean": "5/2", higher: "7/12", tie: "1/6", lower: "1/4" })) {
    await expect(page.locator(`data[data-figure=${name}]`)).toHaveAttribute("value", value);
  }
});

test.describe("in an Italian browser", () => {
  test.use({ locale: "it-IT" });

  test("the app speaks Italian until English is chosen", async ({ app, page }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "it");
    await expect(app.main.locator("h1")).toHaveText("Dadi");
    await expect(page.locator("data[data-figure=mean]")).toHaveText("10,5");
    await app.tap("Impostazioni", "English");
    await expect(app.main.locator("h1")).toHaveText("Settings");

    await page.reload();
    await app.open("#/dice");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page.locator("data[data-figure=mean]")).toHaveText("10.5");
  });
});
