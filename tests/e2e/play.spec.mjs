import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./table.mjs";

/** Opens the example party's fighter, or another of them, after a change to the saved character. */
async function play(app, change, name = "Igor") {
  const { games } = JSON.parse(await readFile(join(app.site.folder, "data/games.json"), "utf8"));
  await app.exampleParty();
  const backup = JSON.parse(await app.backUp());
  const character = backup.save.campaign.characters.find((each) => each.name === name);
  change(character, Object.fromEntries(games.map((game) => [game.id, game])));
  await app.import(JSON.stringify(backup));
  await app.open(`#/character?id=${character.id}&tab=play`);
  await expect(app.main.locator("h1")).toHaveText(name);
}

const button = (app, name) => app.main.getByRole("button", { name }).first();
const sword = (character) => character.gear.find((gear) => gear.item.kind === "weapon");

function fifth(character, games) {
  const survival = games["5e"].checks.find((check) => check.name[0] === "Survival");
  Object.assign(character, { game: games["5e"], proficiencies: [[survival.id, "proficient"]] });
}

test("a fifth-edition sheet has six saves on a phone's first screenful", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await play(app, fifth);
  await expect(app.main.locator(".saves .tile")).toHaveCount(6);
  for (const part of [app.main.locator(".hit-points"), button(app, "Roll the attack"), app.main.locator(".saves")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expect(app.main).not.toContainText("in 6");
  await expect(button(app, /^Proficiency \+\d/)).toBeVisible();
  await app.fill({ "Save DC": 31 });
  await app.main.locator(".saves").getByRole("button", { name: "Strength +3" }).click();
  await expect(app.news).toContainText("31");
});

test("proficient skills come first, and advantage stays until it is changed", async ({ app }) => {
  await play(app, fifth);
  const skills = app.main.getByRole("group", { name: "Skills" }).getByRole("button");
  await expect(skills).toHaveCount(18);
  await expect(skills.first()).toContainText("●Survival");
  await app.tap("Advantage", /^Athletics \+3/);
  await expect(app.news).toContainText("Athletics");
  await expect(app.news).toContainText(/advantage/i);
  await expect(app.main.locator(".vitals .badge")).toHaveText("Advantage");
  await app.tap("Normal");
  await expect(app.main.locator(".vitals .badge")).toHaveCount(0);
});

test("a first-edition specialist shows the rate, the working and the damage to large foes", async ({ app }) => {
  await play(app, (igor, games) => {
    Object.assign(igor, { game: games["1e"], exceptional: 76 });
    igor.scores[0] = 18;
    sword(igor).specialisation = "single";
    sword(igor).item.damage = "1d8/1d12";
  });
  await expect(button(app, /^Petrification/)).toBeVisible();
  await expect(app.main).toContainText("Attacks a round: 3/2");
  await app.fill({ "Large foe": true });
  await expect(app.main).toContainText("1d12+7");
  await app.tap("Bonus and damage");
  await expect(app.main.getByRole("row", { name: "Specialisation +1 +2" })).toBeVisible();
  await app.tap("Strength 18/76");
  await expect(app.dialog).toContainText("30%");
});

test("a first-edition cleric turns undead by their names", async ({ app }) => {
  await play(app, (berta, games) => (berta.game = games["1e"]), "Berta");
  await app.tap(/^Skeleton T/);
  await expect(app.news).toContainText(/turn/i);
});

test("choosing a two-handed weapon idles the shield", async ({ app }) => {
  await play(app, (igor) => {
    const { item } = sword(igor);
    igor.gear.push({ ...sword(igor), id: 9000, item: { ...item, id: "", name: "Great axe", two_handed: true } });
  });
  const ac = button(app, /^AC /);
  const withShield = await ac.textContent();
  await app.tap("Great axe");
  await expect(ac).not.toHaveText(withShield);
  await ac.click();
  await expect(app.dialog.getByRole("row", { name: /Shield.*—/ })).toBeVisible();
  await app.tap("Close", /^Sword/);
  await expect(ac).toHaveText(withShield);
});

test("numbers typed at another level are kept or given up", async ({ app }) => {
  await play(app, (igor) => {
    igor.overruled = ["breath", "wands"].map((stat) => ({ stat, number: 7 }));
    igor.unchecked = [{ stat: "breath" }, { stat: "wands" }];
  });
  const notice = app.main.locator(".unchecked");
  await notice.getByRole("group", { name: /breath/i }).getByRole("button", { name: "Keep" }).click();
  await app.tap("Use the table’s: 13");
  await expect(notice).toHaveCount(0);
  await expect(button(app, "Breath 7")).toBeVisible();
  await expect(button(app, "Wands 13")).toBeVisible();
});

test("one who cannot move for gold leaves it at home", async ({ app }) => {
  await play(app, (igor) => (igor.purse.coins[1] = 5000));
  await expect(app.main).toContainText("movement is 0");
  await app.tap("Leave the gold at home");
  await expect(app.main).not.toContainText("movement is 0");
});
