import { readFile } from "node:fs/promises";
import { chips } from "./referee.mjs";
import { expect, test } from "./table.mjs";

const sample = (name) => readFile(new URL(`../fixtures/samples/foundry/${name}.json`, import.meta.url), "utf8");
const pasting = (text) => `#/paste?text=${encodeURIComponent(text)}`;

async function hasFigures(app, figures) {
  for (const [name, value] of Object.entries(figures)) {
    await expect(app.main.locator(`[data-figure="${name}"]`)).toHaveAttribute("value", String(value));
  }
}

test("a character from Foundry joins the party, in one step to undo", async ({ app }) => {
  await app.open("#/paste");
  await app.pick(await sample("character-fighter"), "fvtt-Actor-brannoc-tull.json");
  await hasFigures(app, { level: 3, xp: 4620, hp: 14, maximum: 19, ac: 17, gold: 87 });
  await expect(app.main).toContainText(/What did not carry over.*kept as written: Garnet/);
  await app.tap("Add to the party");
  await app.hasHitPoints(14, 19);
  await app.tap("Undo");
  await app.open("#/");
  await expect(app.main).not.toContainText("Brannoc");
});

test("Italian names are matched, and the rest is listed as text", async ({ app }) => {
  await app.open(pasting((await sample("character-mage-italian")).replace("Nodo di fumo", "<b>Nodo</b>")));
  await hasFigures(app, { ac: 14, gold: 42 });
  await expect(app.main).toContainText("Magic-User, level 3");
  await expect(app.main).toContainText("kept with no effects: <b>Nodo</b>.");
});

test("of two files that are picked in turn, the second is the one that joins", async ({ app }) => {
  await app.open("#/paste");
  await app.pick(await sample("character-mage-italian"));
  await hasFigures(app, { gold: 42 });
  await app.pick(await sample("character-fighter"));
  await hasFigures(app, { gold: 87 });
  await app.tap("Add to the party");
  await app.hasHitPoints(14, 19);
});

test("a monster from Foundry goes into the fight", async ({ app }) => {
  await app.open(pasting(await sample("monster")));
  await hasFigures(app, { number: 1, ac: 15, attacks: 3, "mean-damage": "17/2", hp: 14, morale: 9, xp: 75 });
  await expect(app.main).toContainText("Kept only as notes: Deafening peal.");
  await app.tap("Into the fight");
  await expect(chips(app)).toHaveText([/Belfry Lurker.*14\/14/]);
});

test("another system's actor, and a file that is cut short, are named", async ({ app }) => {
  await app.open(pasting(JSON.stringify({ type: "npc", system: {}, _stats: { systemId: "dnd5e" } })));
  await expect(app.main.getByRole("alert")).toContainText("“dnd5e”");
  await app.open(pasting((await sample("monster")).slice(0, 900)));
  await expect(app.main.getByRole("alert")).toContainText("cut short");
});

test("printed dice have odds, and another roller's notation is named", async ({ app }) => {
  await app.open("#/dice?roll=2-8");
  await hasFigures(app, { min: 2, max: 8, mean: 5 });
  await app.open("#/dice?roll=5d10%3E7");
  await expect(app.main).toContainText("counting successes in a pool is not supported");
});
