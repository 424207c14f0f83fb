// The most taps that each common action may take, from the screen where the player already is.
import { PARTY, button, chips, countTaps, draft, fighter, hitPoints, meet, results, toughen } from "./referee.mjs";
import { expect, test } from "./table.mjs";

/** Makes the taps, sees their outcome with no dialog left over, and notes the count in the report. */
async function within(most, app, taps, outcome) {
  const count = await countTaps(app, () => app.tap(...taps));
  await expect(app.dialog).toHaveCount(0);
  if (outcome) await expect(app.news).toContainText(outcome);
  test.info().annotations.push({ type: "taps", description: `${count} of ${most}: ${taps.join(" → ")}` });
  expect(count).toBeGreaterThan(0);
  expect(count).toBeLessThanOrEqual(most);
}

test.beforeEach(({ app }) => app.exampleParty());

test("one tap: an attack again, a real d20, undo, why the maximum, the next dungeon turn", async ({ app }) => {
  await app.tap(/^Igor/, "Roll the attack");
  await app.tap("Dismiss");
  await within(1, app, ["Roll the attack"], "Sword +1: hits AC");
  await within(1, app, ["16, AC 21"], "hits AC 21 or worse");

  await app.tap("Damage", "7");
  await app.hasHitPoints(14, 21);
  await within(1, app, ["Undo"]);
  await app.hasHitPoints(21, 21);

  expect(await countTaps(app, () => app.tap("Maximum 21 HP: show why"))).toBe(1);
  await expect(app.dialog).toContainText("21");

  await app.tap("Close", "Party", "Fight");
  await within(1, app, [/^Next turn/], "Turn 1.");
});

test("one tap: an attack again in a fight, on the target that was chosen", async ({ app }) => {
  await meet(app, ["Goblin", 3, 500]);
  await app.tap("Roll initiative", "Igor: Aim", /^Goblin 3/, "Next round");
  await within(1, app, ["Sword +1 → Goblin 3"], /Sword \+1: (hit|miss)/);
});

test("two taps: a skill check, a saving throw, a spell", async ({ app }) => {
  await app.tap(/^Lince/);
  await within(2, app, ["Skills", /^Open Locks 54%/], /Open Locks: (success|failure)/);
  await within(2, app, ["Play", /^Breath \d/], /(Saves|Fails the save) \(Breath\)/);
  await app.tap("Characters", /^Ottavio/, "Magic");
  await within(2, app, ["Cast Magic Missile", /^Cast Magic Missile/], "Casts Magic Missile");
});

test("two taps: a prepared encounter starts, and a whole band attacks", async ({ app }) => {
  await toughen(app, ...PARTY);
  await draft(app, "Room 14", ["Goblin", 12, 4]);
  await app.tap("Done", "Party");
  await within(2, app, ["Fight", "Start Room 14"], "The encounter begins: Room 14");
  await within(2, app, [/^The band attacks/]);
  await expect(chips(app).filter({ hasText: "has acted" })).toHaveCount(12);
});

test("three taps: damage, heal, drain, start training", async ({ app }) => {
  await app.tap(/^Igor/);
  await within(3, app, ["Damage", "7"], "Takes 7 damage");
  await within(3, app, ["Heal", "5"], "Heals 5: now 19 HP");
  await within(3, app, ["Drain", "Save against death", "Roll for me"], /Is drained by (5|10) points/);
  await within(3, app, ["Train", "Pay 2,000 gp: With an expert"], "Pays 2,000 gp");
});

test("three taps: a power word", async ({ app }) => {
  await app.tap(/^Ottavio/, "Sheet");
  await app.fill({ Level: 12, "Class from the library": "Spell-point mage" });
  await app.tap("Magic", "Learn a spell");
  await app.fill({ "Search by name": "lesser power word" });
  await app.tap("Learn Lesser Power Word, Spell", "Close");
  await within(3, app, ["Cast Lesser Power Word, Spell", /^Fire Ball/, /^Cast Fire Ball/], "Casts Fire Ball through");
});

test("three taps: a dragon breathes on the party", async ({ app }) => {
  await meet(app, ["Red Dragon", 1, 10]);
  await within(3, app, [/^Fire breath/, /^Use Fire breath on 4 targets/], "Uses Fire breath");
  for (const [name, full] of Object.entries({ Igor: 21, Berta: 15, Ottavio: 13, Lince: 11 })) {
    expect([full - 10, full - 5]).toContain(await hitPoints(fighter(app, name)));
  }
});

test("four taps: the whole party moves six weeks on, with a preview", async ({ app }) => {
  await app.tap("Party");
  await within(4, app, ["Clock", "6", "Week", "Go on to 12 April, year 1, 08:00"]);
  await expect(app.main).toContainText("12 April, year 1, 08:00");
});

for (const [spell, outcome] of [["Fire Ball", "Slain"], ["Sleep", "Asleep"]]) {
  test(`five taps: ${spell} on twelve goblins, saves and all`, async ({ app }) => {
    await meet(app, ["Goblin", 12, 2]);
    const taps = ["Ottavio: Cast or use", new RegExp(`^${spell}`), `Cast ${spell} on 12 targets`];
    await within(5, app, taps, `Casts ${spell}`);
    await expect(chips(app).first()).toContainText(outcome);
  });
}

test("a round of five against twelve goblins and a chief: fourteen taps, then eight", async ({ app }) => {
  await app.tap("Type in a character", /^Ascending from 20/);
  await app.fill({ Name: "Brunilde", Class: "Fighter", "Full HP": 500, Weapon: "Axe", Damage: "1d8" });
  await app.tap("Ready to play");
  await toughen(app, ...PARTY);
  await meet(app, ["Goblin", 12, 500], ["Hobgoblin", 1, 500]);
  const nobodyWaits = async (round) => {
    await expect(app.main.locator(".round-bar")).toContainText(`Round ${round}`);
    await expect(app.main.getByRole("button", { name: /Yet to act/ })).toHaveCount(0);
    await expect(chips(app).last()).toContainText("has acted");
  };

  // Each picks a target, and nobody the chief, whom a critical hit might stun.
  const aims = [...PARTY, "Brunilde"].flatMap((name, place) => [`${name}: Aim`, new RegExp(`^Goblin ${12 - place} `)]);
  await within(14, app, ["Roll initiative", ...aims, /^The band attacks/, "Aim", /^Igor/]);
  await nobodyWaits(1);

  const again = await countTaps(app, async () => {
    await app.tap("Next round");
    for (const name of [...PARTY, "Brunilde"]) await fighter(app, name).locator(".deed").click();
    await app.tap(/^The band attacks/, /→ Igor$/);
  });
  expect(again).toBeLessThanOrEqual(8);
  await nobodyWaits(2);

  await within(8, app, ["Next round", /^The party attacks/, /^The band attacks/, /→ Igor$/]);
  await nobodyWaits(3);
  await expect(results(app)).toContainText("Hobgoblin");
  await expect(button(app.main, "Next round")).toBeInViewport();
});
