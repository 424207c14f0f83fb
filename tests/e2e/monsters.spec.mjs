// Five classic fights. Own dice give exact outcomes; with the app's, only what holds for every roll is asserted.
import { PARTY, button, chips, fighter, hitPoints, meet, results, toughen, typeFaces } from "./referee.mjs";
import { expect, test } from "./table.mjs";

const cast = (app, spell) => app.tap("Ottavio: Cast or use", new RegExp(`^${spell}`), new RegExp(`^Cast ${spell} on`));
const turnUndead = (app) => app.tap("Berta: Cast or use", /^Turn undead/, /^Turn undead on/);
const breathe = (app) => app.tap(/^Fire breath/, /^Use Fire breath on 4 targets/);
const damageTroll = (app, ...taps) => app.tap(/^Troll \d+\//, "Damage", ...taps);

test.beforeEach(({ app }) => app.exampleParty());

test.describe("with own dice", () => {
  async function nextRound(app) {
    await app.tap(/^(Roll initiative|Next round)$/);
    await app.roll(4, 2);
  }

  test.beforeEach(({ app }) => app.tap("Use my own dice"));

  test("Sleep and then Fire Ball on goblins", async ({ app }) => {
    await meet(app, ["Goblin", 6, "3, 4, 5, 6, 7, 7"]);
    await cast(app, "Sleep");
    await app.roll(1, 2, 1, 1, 1, 1);
    await expect(chips(app)).toHaveText([/Asleep/, /Asleep/, /Asleep/, /6\/6\s*$/, /7\/7\s*$/, /7\/7\s*$/]);
    await expect(button(app.main, "The band attacks Yet to act: 3")).toBeVisible();
    await expect(fighter(app, "Ottavio")).not.toContainText("Asleep");

    await nextRound(app);
    await cast(app, "Fire Ball");
    await app.roll(2, 2, 2, 2, 2);
    await typeFaces(app, 1, 1, 1, 20, 20, 1);
    await expect(chips(app)).toHaveText([/Slain/, /Slain/, /Slain/, /1\/6/, /2\/7/, /Slain/]);
    await expect(app.main).toContainText("Morale is due");
    await app.tap("Morale 7");
    await app.roll(6, 6);
    await app.tap("End the fight", "End it, and share the XP");
    await expect(app.news).toContainText("The fight ends, for 30 XP");
  });

  test("a ghoul paralyses Igor, and Berta turns the pack and cures him", async ({ app }) => {
    await meet(app, ["Ghoul", 3, 9]);
    await app.tap("Gang up", /^Igor/);
    await typeFaces(app, 19, 1, 1);
    await app.roll(1, 2, 3, 3, 1, 1);
    await expect(fighter(app, "Igor")).toContainText("Paralysed");
    await expect(results(app)).toContainText("hits a helpless target without a roll");

    // At her level ghouls are turned for certain, so only the hit dice are rolled.
    await turnUndead(app);
    await app.roll(2, 2);
    await expect(chips(app).filter({ hasText: "Turned" })).toHaveCount(2);

    await nextRound(app);
    await app.tap("Berta: Cast or use", /^Cure Light Wounds/, "Cure paralysis", "Cast Cure Light Wounds on Igor");
    await expect(app.news).toContainText(/Is no longer paralysed/i);
    await expect(fighter(app, "Igor")).not.toContainText("Paralysed");
  });

  test("a troll regenerates, rises, and stays down after fire", async ({ app }) => {
    await meet(app, ["Troll", 1, 20]);
    await nextRound(app);
    await damageTroll(app, "7");
    for (const left of [13, 13, 16]) {
      await nextRound(app);
      await expect(chips(app)).toContainText(`${left}/20`);
    }
    await damageTroll(app, "16");
    await app.roll(1, 1);
    await expect(app.news).toContainText("Is down, but will rise again");
    await nextRound(app);
    await nextRound(app);
    await expect(results(app)).toContainText("Rises again, with 3 HP");

    await damageTroll(app, "3");
    await app.roll(1, 1);
    await damageTroll(app, "Fire", "1");
    await expect(app.news).toContainText("Will not rise again");
    for (let round = 0; round < 3; round++) await nextRound(app);
    await expect(app.main.locator(".round-bar")).toContainText("The fight is won");
  });

  test("a red dragon breathes its current hit points, three times a day", async ({ app }) => {
    await meet(app, ["Red Dragon", 1, 24]);
    await app.tap(/^Red Dragon 24\//, "Damage", "20");
    for (const left of [3, 2, 1]) {
      await expect(button(app.main, `Fire breath Left today: ${left}`)).toBeVisible();
      await breathe(app);
      await typeFaces(app, 1, 20, 1, 20);
      await nextRound(app);
    }
    await expect(app.main.locator(".fighter .whole")).toHaveText(["Igor 9/21", "Berta 9/15", "Ottavio 1/13", "Lince 5/11"]);
    await app.tap("Fire breath Left today: 0", /^Use Fire breath/);
    await expect(app.page.getByRole("alert").filter({ hasText: "Fire breath" })).toBeVisible();
    await expect(fighter(app, "Igor")).toContainText("9/21");
  });

  test("a spider's poison kills after its delay, unless the save is made", async ({ app }) => {
    await meet(app, ["Crab Spider", 2, 9]);
    await app.tap("Gang up", /^Berta/);
    await app.roll(17, 1, 20);
    await expect(fighter(app, "Berta")).toContainText("14/15");
    await expect(fighter(app, "Berta")).not.toContainText("Poisoned");
    await app.tap("Gang up", /^Igor/);
    await app.roll(17, 1, 1, 2);
    await expect(app.news).toContainText("Dies in 20 min unless cured");
    await expect(fighter(app, "Igor")).toContainText("Poisoned");

    await app.tap("End the fight", "End it, and share the XP");
    await app.fill({ "Wandering monsters": "No checks" });
    await app.tap(/^Next turn/);
    await expect(app.news).not.toContainText("Dies");
    await app.tap(/^Next turn/);
    await expect(app.news).toContainText(/Igor.*Dies\./);
  });
});

test.describe("with the app's dice", () => {
  /** Leaves a character helpless, so that every blow lands. */
  async function hold(app, name) {
    await app.tap(new RegExp(`^${name} \\d`), "Add a condition", "Held", /^Add on/);
    await expect(fighter(app, name)).toContainText("Held");
  }

  test("Sleep and then Fire Ball on goblins", async ({ app }) => {
    await meet(app, ["Goblin", 12, 2]);
    await cast(app, "Sleep");
    await expect(app.news).toContainText("Casts Sleep");
    const reach = Number((await results(app).textContent()).match(/It reaches (\d+) hit dice/)[1]);
    await expect(chips(app).filter({ hasText: "Asleep" })).toHaveCount(Math.min(reach, 12));

    // Half of the least that five dice can show is still 2.
    await app.tap("Roll initiative");
    await cast(app, "Fire Ball");
    await expect(chips(app).filter({ hasText: "Slain" })).toHaveCount(12);
    await expect(app.main.locator(".fighter .whole")).toHaveText(["Igor 21/21", "Berta 15/15", "Ottavio 13/13", "Lince 11/11"]);
    await app.tap("End the fight", "End it, and share the XP");
    await expect(app.news).toContainText("The fight ends, for 60 XP");
  });

  test("a ghoul pack is met by a cleric", async ({ app }) => {
    await toughen(app, "Igor");
    await meet(app, ["Ghoul", 7, 9]);
    await hold(app, "Igor");
    await app.tap("Gang up", /^Igor/);
    // Three saves or more are told briefly.
    await expect(results(app)).toContainText(/(Saves|Fails)( the save)?( \(Paralysis\))?: \d+ against 14/);
    const failed = (await results(app).textContent()).includes("Fails");
    await expect(fighter(app, "Igor").getByText("Paralysed")).toHaveCount(Number(failed));

    await turnUndead(app);
    await expect(results(app)).toContainText(/It reaches \d+ hit dice/);
    const hitDice = (await results(app).textContent()).match(/It reaches (\d+) hit dice/)[1];
    await expect(chips(app).filter({ hasText: "Turned" })).toHaveCount(Math.floor(hitDice / 2));
  });

  test("a troll regenerates, rises, and stays down after fire", async ({ app }) => {
    await meet(app, ["Troll", 1, 20]);
    await app.tap("Roll initiative");
    await damageTroll(app, "7");
    await app.tap("Next round", "Next round", "Next round");
    await expect(chips(app)).toContainText("16/20");

    // It is down for 2d6 rounds.
    await damageTroll(app, "16");
    await expect(chips(app)).toContainText("0/20");
    for (let round = 0; round < 12; round++) await app.tap("Next round");
    await expect(chips(app)).toContainText(/ [1-9]\d*\/20/);

    await damageTroll(app, "Fire", "20");
    for (let round = 0; round < 12; round++) await app.tap("Next round");
    await expect(app.main.locator(".round-bar")).toContainText("The fight is won");
  });

  test("a red dragon's breath does all or half, as each save says", async ({ app }) => {
    await toughen(app, ...PARTY);
    await meet(app, ["Red Dragon", 1, 44]);
    await breathe(app);
    await expect(button(app.main, /^Fire breath Left today: 2 ?, has acted$/)).toBeVisible();
    const saves = (await results(app).textContent()).match(/(Saves|Fails): \d+ against/g);
    const left = await Promise.all(PARTY.map((name) => hitPoints(fighter(app, name))));
    expect(left).toEqual(saves.map((save) => (save.startsWith("Saves") ? 478 : 456)));
  });

  test("a spider's bite poisons just when the save fails", async ({ app }) => {
    await toughen(app, "Igor");
    await meet(app, ["Crab Spider", 1, 9]);
    await hold(app, "Igor");
    await app.tap("Aim", /^Igor/);
    await expect(results(app)).toContainText(/(Saves|Fails the save) \(Death\)/);
    const failed = (await results(app).textContent()).includes("Fails the save");
    await expect(fighter(app, "Igor").getByText("Poisoned")).toHaveCount(Number(failed));
    await expect(results(app).getByText("unless cured")).toHaveCount(Number(failed));
    expect(await hitPoints(fighter(app, "Igor"))).toBeLessThan(500);
  });
});
