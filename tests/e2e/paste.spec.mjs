import { readFile } from "node:fs/promises";
import { expect, test } from "./table.mjs";

const FIELD = "Link or exported text";
const pasting = (text) => `#/paste?text=${encodeURIComponent(text)}`;
const figure = (app, name) => app.main.locator(`[data-figure="${name}"]`);
const row = (app, totals) => app.main.locator(`[data-row="${totals}"]`);

test("every sample table is previewed with its rows", async ({ app }) => {
  const samples = JSON.parse(await readFile(new URL("../fixtures/samples/tables.json", import.meta.url), "utf8"));
  for (const { text, rows } of samples) {
    await app.open(pasting(text));
    await expect(app.main.locator("[data-row]")).toHaveText(rows.map(([, , words]) => words));
    await expect(row(app, `${rows[0][0]}..${rows[0][1]}`)).toHaveCount(1);
    await expect(figure(app, "rows")).toHaveAttribute("value", String(rows.length));
    await expect(figure(app, "max")).toHaveAttribute("value", String(rows.at(-1)[1]));
  }
});

test("a table's dice, name and rows are corrected, and adding it is one step to undo", async ({ app }) => {
  await app.open(pasting("6- Dearer\n7-9 As asked\n10+ Cheaper"));
  await expect(app.main.getByRole("alert")).toContainText("Line 1, “6- Dearer”");
  await expect(app.main.locator("[data-figure]")).toHaveCount(0);
  await app.fill({ Dice: "2d6", Name: "Haggling" });
  await expect(figure(app, "mean")).toHaveAttribute("value", "7");
  await app.tap("Correct the rows");
  await app.fill({ "Rows as read": "2-5 Dearer\n6-9 As asked\n10-12 <b>Free</b>" });
  await expect(row(app, "10..12")).toHaveText("<b>Free</b>");
  await app.tap("Add the table");
  await expect(app.main).toContainText(/Haggling.*Roll 2d6.*6–9As asked/);
  await app.tap("Undo", "Party", "Tables");
  await expect(app.main).not.toContainText("Haggling");
});

test("a wrong guess can be overruled, and other JSON and no text are named", async ({ app }) => {
  await app.open(pasting("Goblin: AC 6, HD 1-1, hp 3, #AT 1, D 1-6, ML 7\nRain"));
  await app.tap("A table");
  await expect(row(app, "2..2")).toHaveText("Rain");
  await app.paste(FIELD, '{"rows": []}');
  await expect(app.main.getByRole("alert")).toContainText("That is JSON");
  await app.open("#/paste?text=");
  await expect(app.main.getByRole("alert")).toContainText("nothing to read");
});

test("10,000 rows from a file stay out of the address, and can be searched and rolled", async ({ app, page }) => {
  await app.tap("Import");
  await app.pick(Array.from({ length: 10_000 }, (_, place) => `${place + 1},Name ${place + 1}x`).join("\r\n"), "names.csv");
  await expect(figure(app, "rows")).toHaveAttribute("value", "10000");
  expect(new URL(page.url()).hash).toBe("#/paste");
  await app.fill({ "Find a row": "9999" });
  await expect(app.main.locator("[data-row]")).toHaveText(["Name 9999x"]);
  await app.tap("Add the table", "Roll 1d10000");
  await expect(app.news).toContainText(/Name \d+x/);
});
