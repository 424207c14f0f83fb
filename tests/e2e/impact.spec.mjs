// What each rule would do to the party, and how deadly a fight is.
import { readFileSync } from "node:fs";
import { draft } from "./referee.mjs";
import { expect, test } from "./table.mjs";

const SKIRMISHES = JSON.parse(readFileSync(new URL("../reference/estimates/skirmish.json", import.meta.url), "utf8"));
const LONG = { timeout: 90_000 };
const settled = (app) => expect(app.main.locator("[aria-busy]")).toHaveCount(0, LONG);
const bar = (app, name) => app.main.locator(".chart.rows li", { hasText: name });

test("the criticals page shows Ottavio's risk, and the switch changes it", async ({ app }) => {
  await app.exampleParty();
  await app.tap("Rules", "Critical range by armour");
  await expect(bar(app, "Ottavio").locator("b")).toHaveText("30%");
  await expect(bar(app, "Ottavio")).toContainText("With a helmet: 25% · Leather: 20%");
  await app.fill({ "Use criticals": false });
  await expect(bar(app, "Ottavio").locator("b")).toHaveText("0%");
  await expect(bar(app, "Ottavio")).toContainText("With the rule: 30%");
  await app.tap("Undo");
  await expect(bar(app, "Ottavio").locator("b")).toHaveText("30%");
});

test("with no party, each rule's page uses the example one and stores nobody", async ({ app }) => {
  for (const [page, [name, sentence]] of Object.entries({
    attacks: ["Use the repeated 20s", "starts to matter at AC 23, with 20% to hit against 15%"],
    "critical-effects": ["Use criticals", "Igor"],
    training: ["Use hit-point training", "63 HP by the book"],
    "hit-points": ["Use wasting, drain, wounds and curses", "and 2 by the book"],
    casting: ["Use spellbooks", "Berta"],
    skills: ["Use percentile skills", "for Lince at level 4"],
  })) {
    await app.open(`#/rules?id=${page}`);
    await expect(app.main.locator(".impact")).toContainText(sentence);
    await expect(app.main.locator(".impact")).toContainText("example characters");
    await expect(app.main.locator(".impact .chart")).toBeVisible();
    await expect(app.main.getByRole("checkbox").first()).toHaveAccessibleName(name);
  }
  expect(JSON.stringify(await app.stored())).not.toContain("character");
});

test("every skirmish case is within its margin", async ({ app }) => {
  for (const { link, estimates } of SKIRMISHES) {
    await app.open("#/log");
    await app.open(link);
    for (const [name, { mean, deviation }] of Object.entries(estimates)) {
      const [count, fights = 1] = (await app.main.locator(`[data-figure=${name}]`).getAttribute("value")).split("/");
      expect(Math.abs(count / fights - mean), name).toBeLessThan((5 * deviation) / Math.sqrt(100_000) + 0.001);
    }
  }
});

test("a long run shows an estimate but no figure, and a new input takes its place", async ({ app }) => {
  await app.open("#/skirmish?a-number=500&b-number=500&a-hp=900&b-hp=900&fights=1000000");
  await expect(app.main.locator(".headway")).toContainText("of 1,000,000 fights so far");
  await expect(app.main.locator("[data-figure]")).toHaveCount(0);
  await app.fill({ Fights: 100 });
  await expect(app.main.locator("[data-figure]")).toHaveCount(4);
  await app.open("#/skirmish?fights=1000001");
  await expect(app.main.getByRole("alert")).toContainText("1,000,001 is outside the range");
  await expect(app.main.locator("[data-figure]")).toHaveCount(0);
});

test("a prepared encounter is tried out offline, and nothing in the campaign changes", async ({ app, page }) => {
  test.slow();
  await app.exampleParty();
  await draft(app, "Room 14", ["Ghoul", 3, 9]);
  await app.tap("Done");
  await app.loseSignal();
  const campaign = async () => Object.entries(await app.stored()).filter(([key]) => !key.includes("address")).sort();
  const before = await campaign();
  await app.tap("Risk: Room 14");
  await expect(app.main).toContainText("4 characters against Ghoul ×3");
  await expect(app.main.locator(".headway")).toContainText("From 2,000 fights", LONG);
  const spells = app.main.getByRole("row", { name: /^Ottavio/ }).getByRole("cell").last();
  await expect(spells).not.toHaveText("0");
  await app.fill({ "Casters use their spells": false });
  await expect(spells).toHaveText("0");
  await app.tap("How many make an even fight?");
  await expect(app.main.locator(".even")).toContainText("comes closest", LONG);
  await app.tap("Weigh all the rules");
  await expect(app.main.locator(".chart.rows li")).toHaveCount(10);
  await settled(app);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#paper .handout")).toBeVisible();
  await expect(bar(app, "Death table")).toBeVisible();
  expect(await campaign()).toEqual(before);
});

test("a fight, a lair and a library monster each lead to the simulator", async ({ app }) => {
  await app.open("#/library?id=classic/troll");
  await app.tap("How deadly is it?");
  await expect(app.main).toContainText("example characters");
  await app.open("#/library?id=classic/troll");
  await app.tap("Prepare a lair", "How deadly is it?");
  await expect(app.main.locator(".subtitle")).toContainText("against Troll");
  await app.tap("Characters");
  await app.tap("Roll a character", "Party", "Fight", "Type one in", "Into the fight", "How deadly is it?");
  await expect(app.main.locator(".subtitle")).toContainText("1 character against");
  await app.tap("Another monster", /^Acolyte/);
  await expect(app.main.locator(".subtitle")).toContainText("against Acolyte");
});

test("the attack calculator has the book's column, and dice and search are filled from a character", async ({ app }) => {
  await app.exampleParty();
  await app.open("#/attack?level-bonus=2&bonus=3&ac=24");
  await expect(app.main.locator("[data-figure=book-hit-chance]")).toHaveAttribute("value", "1/10");
  await app.open("#/dice");
  await app.tap("Igor");
  await expect(app.main.locator("[data-figure=mean]")).toHaveAttribute("value", "15/2");
  await app.open("#/search");
  await app.tap("Igor");
  await expect(app.main.getByLabel("Watches", { exact: true })).toHaveValue("21");
});
