import { expect, test } from "./table.mjs";

const figure = (app, name) => app.main.locator(`data[data-figure="${name}"]`);
const field = (app, label) => app.main.getByLabel(label, { exact: true });

test("the class calculator is filled in by tapping", async ({ app, page }) => {
  await app.open("#/rules");
  await app.tap(/^A class’s figures/);
  await app.fill({ Game: "First edition", "Second class": "Magic-User", Level: "4/5", Strength: 18, Constitution: 15 });
  await expect(figure(app, "theoretical")).toHaveAttribute("value", "34");
  await app.tap("Strength: one more", "Strength: one more", "Strength: one more");
  await expect(field(app, "Strength")).toHaveValue("18/76");
  await expect(figure(app, "damage-bonus")).toHaveAttribute("value", "4");
  await expect(app.main).toContainText(/THAC0\s*17/);

  await app.fill({ Game: "Fifth edition" });
  await expect(page).toHaveURL(/level=4&str=18&/);
  await expect(figure(app, "level-bonus")).toHaveAttribute("value", "2");
  await expect(figure(app, "save-death")).toHaveCount(0);
});

test("the class calculator shows no error while its game's pack is on the way", async ({ app, page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route("**/packs/1e*.json", (route) => released.then(() => route.continue()));
  await app.open("#/class?game=1e&class=ranger&level=6&con=17");
  await expect(app.main.getByText("Loading…")).toBeVisible();
  await expect(app.main.getByRole("alert")).toHaveCount(0);
  release();
  await expect(figure(app, "theoretical")).toHaveAttribute("value", "77");
});

test("a game's page has its tables, and leads to its races and classes", async ({ app }) => {
  await app.open("#/library");
  await app.fill({ Kind: "Game" });
  await app.tap(/^First edition/, "Strength");
  await expect(app.main.getByRole("row", { name: /^18\/76–18\/90 \+2 \+4/ })).toBeVisible();
  await expect(app.main.getByRole("row", { name: /^Skeleton 10 7 4 T/ })).toBeVisible();
  await app.tap(/^Dwarf/);
  await expect(app.main).toContainText("Fighter/Thief");
  await app.tap(/^First edition/, /^Ranger/);
  await expect(app.main).toContainText("2 dice at level 1");
  await expect(app.main.getByRole("row", { name: /^8–9 3\/2/ })).toBeVisible();
  await app.tap("Make a character of this class");
  await expect(app.main).toContainText(/Ranger, level 1/);
});

test("a filter by game leaves one of several classes with the same name", async ({ app }) => {
  await app.open("#/library?q=paladin&kind=class");
  await app.fill({ Game: "Fifth edition" });
  await expect(app.main.locator(".results li")).toHaveText([/Paladin.*5e SRD/]);
  await app.tap(/^Paladin/);
  await expect(app.main.getByRole("columnheader", { name: "Proficiency" })).toBeVisible();
  await expect(app.main.getByRole("columnheader", { name: "Saves" })).toHaveCount(0);
});

test("a copied game is offered, with the classes of the original", async ({ app }) => {
  await app.open("#/library?id=1e");
  await app.tap("Copy and edit");
  await app.fill({ Name: "Greyer", "Unarmoured AC": 12 });
  await app.tap("Done");
  await app.open("#/class");
  await app.fill({ Game: "Greyer", Class: "Ranger", Strength: "18/76" });
  await expect(figure(app, "damage-bonus")).toHaveAttribute("value", "4");
  await expect(app.main).toContainText(/Unarmoured AC\s*12/);
});

test("editing a race or a table of levels keeps what the editor does not show", async ({ app }) => {
  await app.open("#/library?id=1e/race-dwarf");
  await app.tap("Copy and edit");
  await app.fill({ Name: "Deep dwarf", "Movement (feet a turn)": 60 });
  await app.tap("Done");
  await expect(app.main).toContainText(/Movement\s*60’/);
  await expect(app.main.getByRole("row", { name: "Cleric 8" })).toBeVisible();

  await app.open("#/library?id=1e/class-ranger&edit=yes");
  const lines = await field(app, "Table of levels").inputValue();
  await app.paste("Table of levels", lines.replace(/\n\d+/, "\n2345"));
  await app.tap("Done");
  await expect(app.main.getByRole("cell", { name: "2,345" })).toBeVisible();
  await expect(app.main.getByRole("row", { name: /^8–9 3\/2/ })).toBeVisible();
});

test("an Italian summary has the whole English text folded under it", async ({ app }) => {
  await app.open("#/library?id=classic/griffon");
  const english = await app.main.locator(".prose").innerText();
  await app.tap("Settings", "Italiano");
  await app.open("#/library?id=classic/griffon");
  await app.tap("Testo completo, in inglese");
  await expect(app.main.locator(".prose[lang=en]")).toHaveText(english, { useInnerText: true });
});
