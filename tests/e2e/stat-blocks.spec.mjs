import { readFile } from "node:fs/promises";
import { chips } from "./referee.mjs";
import { expect, test } from "./table.mjs";

const HOUNDS = "Mire hounds (2): AC 7; HD 2+2; hp 13, 11; #AT 1; D 1-6; ML 8; <b>howls</b>";
const ROOM = `${HOUNDS}\nLurker: AC 5, HD 3+1*, hp 15, Att 2 claws/1 bite, D 1d3/1d3/1d8`;
const pasting = (text) => `#/paste?text=${encodeURIComponent(text)}`;
const figure = (app, name) => app.main.locator(`[data-figure="${name}"]`);

test("every sample stat block is previewed with its AC", async ({ app }) => {
  const samples = JSON.parse(await readFile(new URL("../fixtures/samples/stat-blocks.json", import.meta.url), "utf8"));
  for (const { text, expect: printed } of samples) {
    await app.open(pasting(text));
    await expect(app.main.getByRole("group", { name: printed.name, exact: true })).toBeVisible();
    await expect(figure(app, "ac")).toHaveAttribute("value", String(20 - printed.ac_descending));
  }
});

test("a style settles a bare AC, and an unknown one is refused", async ({ app }) => {
  const guard = pasting("Guard: AC 3, HD 1, D 1-6");
  await app.open(guard);
  await expect(app.main).toContainText("Its AC was read as in B/X");
  await app.main.getByLabel("Printed for").selectOption("ACKS");
  await expect(figure(app, "ac")).toHaveAttribute("value", "14");
  await app.open(`${guard}&style=chess`);
  await expect(app.main.getByRole("alert")).toContainText("chess");
  await expect(app.main.locator("[data-figure]")).toHaveCount(0);
});

test("a room goes into the fight with its printed HP, and is one step to undo", async ({ app }) => {
  await app.exampleParty();
  await app.open(`${pasting(ROOM)}&to=fight`);
  await expect(app.main.getByRole("listitem")).toHaveText(["<b>howls</b>"]);
  await app.tap("Into the fight");
  await expect(chips(app)).toHaveText([/13\/13/, /11\/11/, /15\/15/]);
  await app.tap("Undo");
  await expect(chips(app)).toHaveCount(0);
});

test("a text that is pasted over another is the one that is accepted", async ({ app }) => {
  await app.open(`${pasting("Guard: AC 3, HD 1, hp 5, D 1-6")}&to=fight`);
  await expect(figure(app, "hp")).toHaveAttribute("value", "5");
  await app.paste("Link or exported text", HOUNDS);
  await expect(figure(app, "hp")).toHaveAttribute("value", "13");
  await app.tap("Into the fight");
  await expect(chips(app)).toHaveText([/13\/13/, /11\/11/]);
});

test("a corrected monster goes into the library", async ({ app }) => {
  await app.open(`${pasting(HOUNDS)}&to=library`);
  await app.tap("Correct it");
  await app.fill({ "Hit dice": "4+1", Damage: "2-8" });
  await expect(figure(app, "mean-damage")).toHaveAttribute("value", "5");
  await app.tap("Into the library");
  await expect(app.main).toContainText(/Mire hounds.*4d8\+1/);
});

test("an encounter takes pasted monsters and typed ones", async ({ app }) => {
  await app.exampleParty();
  await app.tap("Party", "Fight", "Prepare an encounter");
  await app.fill({ Name: "Belfry" });
  await app.tap("Paste a stat block");
  await app.dialog.getByLabel("Stat blocks").fill(ROOM);
  await app.tap("Into the encounter", "Type one in");
  const typed = app.dialog.getByRole("group", { name: "Monster", exact: true });
  await typed.getByLabel("Hit dice").fill("3+1");
  await typed.getByLabel("Printed HP").fill("17");
  await typed.getByLabel("Printed HP").blur();
  await app.tap("Into the encounter");
  await expect(typed).toContainText("3+1");
  await app.tap("Done", "Start Belfry");
  await expect(chips(app)).toHaveText([/13\/13/, /11\/11/, /15\/15/, /17\/17/]);
});
