import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./table.mjs";

const REFERENCE = new URL("../reference/", import.meta.url);
const figures = (app) => app.main.locator("data[data-figure]");

async function shows(app, expected, message) {
  const read = (all) => Object.fromEntries(all.map((data) => [data.dataset.figure, data.value]));
  await expect.poll(() => figures(app).evaluateAll(read), { message }).toMatchObject(expected);
}

/** Goes by way of an empty screen, so that one case cannot pass on the results of the last. */
async function openAfresh(app, link) {
  await app.open("#/log");
  await expect(app.main.locator("h1")).toHaveText("Log");
  await app.open(link);
}

for (const file of readdirSync(REFERENCE).filter((name) => name.endsWith(".json"))) {
  test(`every case in ${file} shows its exact figures`, async ({ app }) => {
    const cases = JSON.parse(readFileSync(new URL(file, REFERENCE), "utf8"));
    expect(cases).not.toEqual([]);
    for (const { link, figures } of cases) {
      await openAfresh(app, link);
      await shows(app, figures, link);
    }
  });
}

test("an unusable input is explained, and gives no figure", async ({ app }) => {
  for (const [link, reason] of Object.entries({
    "#/attack?ac=high": "“high” is not a whole number",
    "#/attack?armour=velvet": "“velvet” is not one of",
    "#/attack?damage=1d": "the size of the die",
    "#/class?game=1e&class=bard": "“bard” is not one of",
    "#/class?game=sixth": "“sixth” is not one of",
    "#/training?level=0": "0 is outside the range",
    "#/hit-points?drain=101": "101 is outside the range",
    "#/dice?roll=1d6/0": "divide by zero",
    "#/dice?roll=1001d6": "1,000 dice at most",
  })) {
    await openAfresh(app, link);
    await expect(app.main.getByRole("alert"), link).toContainText(reason);
    await expect(figures(app), link).toHaveCount(0);
  }
});

test("odds that cost too much are declined, and the roll still works", async ({ app }) => {
  await app.open("#/dice?roll=100d10000kh50");
  await expect(app.main.getByRole("alert")).toContainText("would take too long");
  await expect(figures(app)).toHaveCount(0);
  await app.tap("Roll");
  await expect(app.news).toContainText(/100d10,?000kh50.* = [\d,]+/);
});

test("the address follows the fields, so reload and Back keep them", async ({ app, page }) => {
  await app.open("#/rules");
  await expect(app.main.locator("h1")).toHaveText("Rules");
  await app.open("#/hit-points");
  await app.fill({ Level: 5, "Full HP": 30, "Drain (%)": 30 });
  await expect(page).toHaveURL(/#\/hit-points\?level=5&hp=30&drain=30$/);
  await shows(app, { theoretical: "40", maximum: "21" });

  await page.reload();
  await expect(page.getByLabel("Full HP", { exact: true })).toHaveValue("30");
  await app.tap("Settings");
  await expect(figures(app)).toHaveCount(0);
  await page.goBack();
  await shows(app, { theoretical: "40", maximum: "21" });
  await page.goBack();
  await expect(app.main.locator("h1")).toHaveText("Rules");
});

test("a character fills in each calculator", async ({ app, page }) => {
  await app.tap("Type in a character", /^Ascending from 20/);
  await app.fill({ Name: "Brunilde", Level: 5, "Full HP": 25, Weapon: "Axe", Damage: "2d4+1" });
  await app.tap("Ready to play");

  await app.open("#/training");
  await app.tap("Brunilde");
  await shows(app, { "expert-gold": "3000", "intensive-chance": "2878/3125" });
  await app.open("#/hit-points");
  await expect(app.main.locator("h1")).toHaveText("Hit points");
  await app.tap("Brunilde");
  await shows(app, { theoretical: "40", maximum: "25" });
  await app.open("#/attack?ac=17");
  await expect(app.main.locator("h1")).toHaveText("Attack");
  await app.tap("Brunilde");
  await expect(page.getByLabel("Damage", { exact: true })).toHaveValue("2d4+1");
  await expect(page).toHaveURL(/ac=17&.*damage=2d4%2B1/);
});

test("an edited class has its own figures, and a plain link keeps the shipped ones", async ({ app }) => {
  await app.open("#/library?id=classic/class-fighter&edit=yes");
  await app.tap("d12", "Done", "Its figures at any level");
  const most = app.main.locator("[data-figure=theoretical]");
  await expect(most).toHaveAttribute("value", "12");
  await app.open("#/class?class=fighter");
  await expect(most).toHaveAttribute("value", "8");
  await app.fill({ "With my edits to the library": true });
  await expect(most).toHaveAttribute("value", "12");
});
