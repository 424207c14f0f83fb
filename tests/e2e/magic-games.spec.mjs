import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./table.mjs";

/** Opens the Magic page of the example party's magic-user, remade in these classes with an empty spellbook. */
async function caster(app, { game, pack, classes, level }) {
  const read = async (file) => JSON.parse(await readFile(join(app.site.folder, file), "utf8"));
  const [{ games }, offered] = [await read("data/games.json"), await read(`packs/${pack}.json`)];
  const [first, ...others] = classes.map((name) => offered.classes.find((each) => each.id === `${pack}/class-${name}`));
  await app.exampleParty();
  const backup = JSON.parse(await app.backUp());
  Object.assign(backup.save.campaign.characters.find((each) => each.name === "Ottavio"), {
    game: games.find((each) => each.id === game),
    class: first,
    level,
    other_classes: others.map((each) => ({ class: each, level })),
    scores: [10, 16, 12, 10, 10, 10],
    spellbook: {},
  });
  await app.import(JSON.stringify(backup));
  await app.open("#/");
  await app.tap(/^Ottavio/, "Magic");
}

async function learn(app, ...names) {
  await app.tap("Learn a spell");
  await expect(app.dialog.locator("[aria-busy]")).toHaveCount(0);
  for (const name of names) {
    await app.fill({ "Search by name": name });
    await app.tap(`Learn ${name}`);
  }
  await app.tap("Close");
}

const card = (app, level) => app.main.locator(".card", { has: app.page.getByRole("heading", { name: `Level ${level}`, exact: true }) });
const unfold = (app, level) => card(app, level).first().locator("summary").click();

test("a level 18 first-edition magic-user casts through Power Word, Spell", async ({ app }) => {
  await caster(app, { game: "1e", pack: "1e", classes: ["magic-user"], level: 18 });
  await learn(app, "Power Word, Spell", "Magic Missile");
  await unfold(app, 1);
  await unfold(app, 9);
  await app.tap("Memorise Magic Missile", "Memorise Power Word, Spell", "Cast Power Word, Spell", /^Magic Missile/);
  await expect(app.dialog).toContainText("9 missiles");
  await app.tap(/^Cast Magic Missile/);
  await expect(app.news).toContainText("Casts Magic Missile through Power Word, Spell");
  await expect(card(app, 9)).toContainText("0 of 1 slots free, 1 cast");
  await expect(card(app, 1)).toContainText("×1");
});

test("a fifth-edition wizard prepares Magic Missile, and casts it from a higher slot", async ({ app }) => {
  await caster(app, { game: "5e", pack: "srd", classes: ["wizard"], level: 5 });
  await learn(app, "Magic Missile", "Fire Bolt");
  await expect(app.main).toContainText("Spell DC 14");
  await expect(app.main.getByRole("listitem").filter({ hasText: "Fire Bolt" })).toContainText("at will");
  await expect(app.main.getByRole("button", { name: "Cast Magic Missile" })).toHaveCount(0);
  await app.tap("Prepare: 0 of 8 in all", "Prepare Magic Missile");
  await expect(app.main).toContainText("Prepared 1 of 8");
  await app.tap("Cast Magic Missile");
  await expect(app.dialog).toContainText("3 missiles");
  await app.dialog.getByRole("group", { name: "Slot level" }).getByRole("button", { name: "2" }).click();
  await expect(app.dialog).toContainText("4 missiles");
  await app.tap(/^Cast Magic Missile/);
  await expect(card(app, 1)).toContainText("Slots: 4 of 4");
  await expect(card(app, 2)).toContainText("Slots: 2 of 3");
  await app.tap("Give back a level 2 slot");
  await expect(card(app, 2)).toContainText("Slots: 3 of 3");
});

test("a cleric memorises without learning, from a pool of its own", async ({ app }) => {
  await caster(app, { game: "1e", pack: "1e", classes: ["cleric", "magic-user"], level: 1 });
  await expect(app.main.getByRole("heading", { name: /^Spells: / })).toHaveCount(2);
  await unfold(app, 1);
  const choices = card(app, 1).first().locator("details b");
  await expect(choices.filter({ hasText: "Cure Light Wounds" })).toBeVisible();
  const before = await choices.allTextContents();
  await app.tap("Memorise Cure Light Wounds");
  await expect(app.main.getByRole("button", { name: "Cast Cure Light Wounds" })).toBeVisible();
  await expect(choices).toHaveText(before);
  await expect(card(app, 1).first()).toContainText("0 of 1 slots free");
  await expect(card(app, 1).last()).toContainText("1 of 1 slots free");
});

test("yesterday's list does not shrink after a day with an empty slot", async ({ app }) => {
  await app.exampleParty();
  await app.tap(/^Ottavio/, "Magic");
  await app.tap("Cast Sleep", /^Cast Sleep/, "Rest 8 hours");
  await app.tap("Cast Magic Missile", /^Cast Magic Missile/, "Rest 8 hours", "Memorise yesterday’s list");
  await expect(app.news).toContainText("Memorises 2 spells again");
});
